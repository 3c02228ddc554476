//! Line plots as SVG files.

use opinio::{Code, Error, Result};
use plotters::prelude::*;
use std::path::Path;

/// Okabe and Ito's colours, which colour-blind readers tell apart, and grey.
const COLOURS: [RGBColor; 10] = [
    RGBColor(0, 0, 0),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(200, 190, 40),
    RGBColor(150, 150, 150),
    RGBColor(110, 60, 20),
];

/// One line.
pub struct Curve {
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

/// Curves on common axes. The first is drawn bold.
pub struct Plot {
    pub title: &'static str,
    pub axes: [&'static str; 2],
    pub curves: Vec<Curve>,
}

impl Plot {
    pub fn write(&self, path: &Path) -> Result<()> {
        let failed = |why: String| Error::new(Code::Io, why).at(path.display());
        self.draw(path).map_err(|error| failed(error.to_string()))
    }

    fn draw(&self, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let points = || self.curves.iter().flat_map(|curve| &curve.points);
        let range = |of: fn(&(f64, f64)) -> f64| {
            let least = points().map(of).fold(f64::MAX, f64::min);
            least.floor()..points().map(of).fold(least, f64::max).ceil()
        };
        let page = SVGBackend::new(path, (760, 400)).into_drawing_area();
        page.fill(&WHITE)?;
        let (area, legend) = page.split_horizontally(575);
        let mut chart = ChartBuilder::on(&area)
            .caption(self.title, ("sans-serif", 20))
            .margin(18)
            .x_label_area_size(42)
            .y_label_area_size(48)
            .build_cartesian_2d(range(|point| point.0), range(|point| point.1))?;
        let whole = |value: &f64| format!("{value:.0}");
        chart
            .configure_mesh()
            .max_light_lines(0)
            .x_desc(self.axes[0])
            .y_desc(self.axes[1])
            .x_label_formatter(&whole)
            .y_label_formatter(&whole)
            .label_style(("sans-serif", 15))
            .draw()?;
        for ((curve, colour), row) in self.curves.iter().zip(COLOURS).zip(0..) {
            let (style, y) = (colour.stroke_width(if row == 0 { 4 } else { 2 }), 60 + 24 * row);
            chart.draw_series(LineSeries::new(curve.points.iter().copied(), style))?;
            legend.draw(&PathElement::new([(0, y), (24, y)], style))?;
            legend.draw(&Text::new(curve.name.as_str(), (30, y - 6), ("sans-serif", 16)))?;
        }
        Ok(page.present()?)
    }
}
