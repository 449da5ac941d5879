//! Records a fixture from the programs that the harness runs.

use super::{
    answers, deadlines,
    fixture::{Labels, Release},
    interface::Interface,
    seed_accounts, seed_conversations, seed_rota,
};
use crate::{files::write, person::PROJECT, provider::Provider, team::Team, wait::until};

pub fn record(release: &Release) {
    let (team, labels) = seeded_team();
    release.save(team, &labels);

    // Asked of the saved copy, so that a test starts from just what the release answered from.
    let fixture = release.open();
    answers::save(release, &answers::record(&fixture, &labels));
    for interface in Interface::ALL {
        let lines: String = interface
            .describe(&fixture)
            .iter()
            .map(|line| format!("{line}\n"))
            .collect();
        write(release.file(interface.file_name()), &lines);
    }
}

fn seeded_team() -> (Team, Labels) {
    let provider = Provider::start();
    let mut team = Team::new(&[
        "--lease-ttl",
        "1h",
        "--max-approval-wait",
        "1h",
        "--oidc-issuer",
        &provider.url,
        "--oidc-client-id",
        "relay",
    ]);
    let alex = team.admin();
    team.commit(&[
        ("README.md", "A sample project.\n"),
        (".gitignore", "build/\n"),
    ]);
    team.import(&alex, seed_conversations::CHECK);
    alex.ctl(&[
        "project",
        "set",
        PROJECT,
        "--setup",
        seed_conversations::SETUP,
    ])
    .ok();
    let mut alex = alex.online();

    let mut labels = Labels::new();
    seed_conversations::seed(&mut team, &alex, &mut labels);
    drop(alex.daemon.take());
    seed_rota::seed(&team, &alex, &mut labels);
    seed_accounts::seed(&team, &alex, &provider, &mut labels);
    // Reading a project's stream is what numbers its events.
    answers::start_of_the_stream(&alex);

    let busy = "SELECT '' FROM workers WHERE online_until > now()
                UNION ALL SELECT '' FROM gaps WHERE due_at <= now()";
    until("the team to rest", || team.sql(busy).unwrap().is_empty());
    deadlines::postpone(&team);
    for table in team.tables() {
        let rows = team.sql(&format!("SELECT '' FROM {table}")).unwrap();
        assert!(!rows.is_empty(), "nothing seeds the table {table}");
    }
    (team, labels)
}
