//! The zipped tests.

use crate::common::{SITE, page, select};
use binary_runs::tool::{PROBLEMS, test_files};
use pretty_assertions::assert_eq;
use std::fs::File;
use std::io::read_to_string;

#[test]
fn each_zip_holds_the_judges_tests_and_is_as_large_as_the_page_says() {
    let (page, mut listed) = (page("judge/tests.html"), 0);
    for problem in PROBLEMS {
        let path = format!("generated/{}-tests.zip", problem.name);
        let mut zip = zip::ZipArchive::new(File::open(SITE.join(&path)).unwrap()).unwrap();
        let (mut count, mut bytes) = (0, 0);
        for (name, text) in test_files::files(problem, 1) {
            let entry = zip.by_name(&format!("{}-tests/{name}", problem.name)).unwrap();
            assert!(read_to_string(entry).unwrap() == text, "{name}");
            (count, bytes) = (count + 1, bytes + text.len());
        }
        assert_eq!(zip.len(), count);

        // A new problem need not have its row yet.
        for cell in select(page.root_element(), &format!("td:has([href$='{path}']) + td")) {
            let said: f64 =
                cell.inner_html().split(' ').find_map(|word| word.parse().ok()).unwrap();
            assert!(
                (0.8..1.25).contains(&(bytes as f64 / 1e6 / said)),
                "{path} holds {bytes} bytes"
            );
            listed += 1;
        }
    }
    assert!(listed >= 3);
}
