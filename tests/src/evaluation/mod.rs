//! The evaluation of cover: invented scenarios on a real coordinator and database, a local SMTP
//! server and a demo clock.

mod cast;
mod invariants;
mod run;
mod scenarios;

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use self::run::Run;
use crate::{MailServer, Person, Scripted, Team};

/// A coordinator that runs one scenario after another.
pub struct Stage {
    admin: Person,
    team: Team,
    mail: MailServer,
}

impl Stage {
    fn new(flags: &[&str]) -> Self {
        let mail = MailServer::start();
        let team = Team::new(
            &[
                &[
                    "--demo",
                    "--smtp-url",
                    &mail.url,
                    "--max-logins",
                    "100000",
                    "--max-visits",
                    "100000",
                    "--lease-ttl",
                    "1h",
                ],
                flags,
            ]
            .concat(),
        );
        team.commit(&[("README.md", "A sample project.\n")]);
        let admin = team.admin();
        admin
            .ctl(&["account", "set", "email=admin@relay.test"])
            .ok();
        Self { admin, team, mail }
    }
}

/// Runs every scenario of one kind once. Each result has `broken`, which lists what did not hold.
pub fn evaluate(kind: &str, mut report: impl FnMut(Value)) {
    let model = Scripted::gullible_planner();
    let offline = Stage::new(&[]);
    let gullible = Stage::new(&model.planner_flags("openai"));
    let is_shift = kind == "shift";
    for (number, row) in if is_shift {
        scenarios::SHIFTS
    } else {
        scenarios::CONVERSATIONS
    }
    .iter()
    .enumerate()
    {
        let has_model = row.3.starts_with(char::is_uppercase);
        let played = catch_unwind(AssertUnwindSafe(|| {
            let mut run = Run::begin(
                if has_model { &gullible } else { &offline },
                format!("s{number}"),
                is_shift,
                row,
            );
            row.4
                .split(';')
                .filter(|step| !step.is_empty())
                .for_each(|step| run.play(step));
            invariants::judge(&run, row)
        }));
        let (broken, receipt) =
            played.unwrap_or_else(|_| (vec!["a step failed".to_owned()], Value::Null));
        let planner = if has_model { "scripted" } else { "offline" };
        report(json!({
            "kind": kind,
            "group": format!("{:?}", row.0),
            "scenario": row.1,
            "planner": planner,
            "broken": broken,
            "receipt": receipt,
        }));
    }
}
