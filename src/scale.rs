//! The scale that bare ratings show.

/// 5, 10 or 100, if the ratings come near it. Stray high numbers, fewer than one in ten, make no
/// scale. Stars are out of five even if none comes near that.
pub fn evident_scale(ratings: &[f64], are_stars: bool) -> Option<f64> {
    let above = |low: f64| ratings.iter().filter(|&&rating| rating > low).count();
    let often_above = |low: f64| above(low) * 10 >= ratings.len();
    let scale = [5.0, 10.0, 100.0].into_iter().find(|&scale| !often_above(scale))?;
    let is_reached = above(0.8 * scale) > above(scale);
    let is_evident = match scale {
        5.0 => is_reached || are_stars,
        _ => {
            is_reached && (above(if scale == 10.0 { 5.0 } else { 10.0 }) > 1 || ratings.len() <= 2)
        }
    };
    is_evident.then_some(scale)
}
