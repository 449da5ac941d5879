//! The Postgres that can open this database.

use std::path::{Path, PathBuf};

use relay_rules::refusal::Refusal;
use relay_system::postgres;

/// The folder of its programs: of the major version that wrote the data, if there is data.
pub fn find(explicit: Option<&Path>, major: Option<&str>) -> Result<PathBuf, Refusal> {
    postgres::find(explicit, major).ok_or_else(|| {
        let wanted = major.map_or("Postgres".to_owned(), |major| {
            format!("Postgres {major}, which wrote this database,")
        });
        let place = explicit.map_or(String::new(), |folder| format!(" in {}", folder.display()));
        let hint = match major {
            Some(_) => {
                "Name its programs' folder with --postgres-bin, or install that version".to_owned()
            }
            None => format!(
                "Install it (`{}`), name its programs' folder with --postgres-bin, or pass \
                 --database-url",
                postgres::install_command()
            ),
        };
        Refusal::not_found(format!("{wanted} is not installed{place}")).hint(hint)
    })
}
