//! Tagged files, opened in LibreOffice under US and European settings.

use super::Folder;
use opinio::{ReadOptions, Table};
use std::process::Command;

/// A locale, its Windows code for LibreOffice's CSV filter, and its separator.
type Settings = (&'static str, u32, char);
const US: Settings = ("en-US", 1033, ',');
const GERMAN: Settings = ("de-DE", 1031, ';');

/// Has LibreOffice open some files, and save each one as `into/NAME.FORMAT`.
fn convert(
    folder: &Folder,
    (locale, code, separator): Settings,
    names: &[&str],
    format: &str,
    into: &str,
) {
    let setting = format!(
        r#"<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
           <prop oor:name="ooSetupSystemLocale"><value>{locale}</value></prop></item></oor:items>"#
    );
    folder.write("profile/user/registrymodifications.xcu", setting);
    let mut command = Command::new("soffice");
    command.arg(format!("-env:UserInstallation=file://{}/profile", folder.0.path().display()));
    if names[0].ends_with(".csv") {
        // UTF-8 from the first line, with special numbers detected and formulas evaluated.
        command.arg(format!(
            "--infilter=CSV:{},34,76,1,,{code},false,true,false,false,false,0,true",
            separator as u8
        ));
    }
    command.args(["--headless", "--convert-to", format, "--outdir", into]).args(names);
    let output =
        command.current_dir(&folder.0).output().expect("LibreOffice; `make test` installs it");
    assert!(output.status.success(), "{output:?}");
}

fn rows(folder: &Folder, name: &str) -> Vec<Vec<String>> {
    Table::read(&folder.read(name), &ReadOptions::default()).unwrap().rows
}

#[test]
fn a_tagged_workbook_shows_every_cell_as_the_original_does() {
    const AS_SHOWN: &str = "csv:Text - txt - csv (StarCalc):9,34,76";
    let folder = Folder::with_samples();
    folder.write(
        "ids.csv",
        "Zip,Order,Size,Review\n02134,1234567890123456789,3/4,=great stuff really\n",
    );
    for (input, output) in
        [("text-cells.xlsx", "a"), ("formatted-cells.xlsx", "b"), ("ids.csv", "c")]
    {
        assert!(folder.run(&format!("tag {input} -o {output}.xlsx")).ok);
    }
    for (settings, price) in [(US, "$19.90"), (GERMAN, "$19,90")] {
        let names = ["text-cells.xlsx", "formatted-cells.xlsx", "a.xlsx", "b.xlsx", "c.xlsx"];
        convert(&folder, settings, &names, AS_SHOWN, "shown");
        for (original, tagged) in [("text-cells", "a"), ("formatted-cells", "b"), ("../ids", "c")] {
            let [original, tagged] =
                [original, tagged].map(|name| rows(&folder, &format!("shown/{name}.csv")));
            let theirs: Vec<_> = tagged.iter().map(|row| &row[..row.len() - 7]).collect();
            assert_eq!(theirs, original, "{settings:?}");
        }
        assert_eq!(rows(&folder, "shown/b.csv")[0][..3], ["02134", "15%", price]);
    }
}

#[test]
fn a_tagged_csv_file_has_numbers_under_its_own_settings_and_no_formula_under_any() {
    let folder = Folder::with_samples();
    folder.write("semicolons.csv", "id;review\n1;Nice mug,=1+1,thanks\n2;=2+2\n");
    assert!(folder.run("tag formula-after-semicolon.csv -o en-US.csv").ok);
    assert!(folder.run("tag semicolons.csv -o de-DE.csv").ok);
    for settings in [US, GERMAN] {
        convert(&folder, settings, &["en-US.csv", "de-DE.csv", "semicolons.csv"], "fods", "opened");
        let sheet =
            |name: &str| String::from_utf8(folder.read(&format!("opened/{name}.fods"))).unwrap();
        let has_formula = |name| sheet(name).contains("table:formula=");
        assert_eq!(
            ["en-US", "de-DE", "semicolons"].map(has_formula),
            [false, false, true],
            "{settings:?}"
        );
        let values = sheet(settings.0);
        let values =
            values.split("office:value=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        let values: Vec<f64> = values.map(|value| value.parse().unwrap()).collect();
        // The first row's id, and its score, which is a praise's.
        assert!(values[0] == 1.0 && values[1] > 0.0 && values[1] <= 1.0, "{values:?}");
    }
}
