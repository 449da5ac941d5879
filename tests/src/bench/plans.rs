//! Whether the work of a conversation reads any table from end to end, once that has a million rows.

use std::collections::BTreeMap;

use super::Report;
use crate::*;

const ROWS: usize = 1_000_000;
const PROJECTS: usize = 1000;
const PEOPLE: usize = 20_000;
/// Each gets copies of its newest row, and the copies of one number refer to each other.
const TABLES: [&str; 9] = [
    "conversations",
    "tasks",
    "leases",
    "events",
    "checkpoints",
    "packs",
    "gaps",
    "offers",
    "search_marks",
];

pub fn measure(report: &mut Report) {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    work(&alex, &sam);
    copy_rows(&team, "projects", PROJECTS);
    for table in TABLES {
        copy_rows(&team, table, ROWS);
    }
    team.sql("VACUUM ANALYZE").unwrap();

    let before = rows_read(&team);
    // Postgres keeps one plan for a statement from its sixth use.
    for _ in 0..6 {
        work(&alex, &sam);
    }
    let after = rows_read(&team);

    let mut read: Vec<_> = after
        .iter()
        .map(|(table, rows)| (rows - before[table], table))
        .collect();
    read.sort_by(|one, other| other.cmp(one));
    let most: Vec<_> = read[..3]
        .iter()
        .map(|(rows, table)| format!("{rows} of `{table}`"))
        .collect();
    report.judge(
        "The most rows read by six handoffs, in tables of a million",
        most.join(", "),
        "under a million",
        read[0].0 < ROWS,
    );
}

fn work(alex: &Person, sam: &Person) {
    let id = alex.start("Work.", [Step::shell("date +%N > one"), Step::limit()]);
    alex.wait(&id, "checkpointed");
    alex.hand_over(&id, sam, [Step::shell("date +%N > two"), Step::done()]);
    alex.wait(&id, "completed");
    for line in [
        "list",
        "list --unfinished",
        "worker list",
        "offers",
        "project list",
        "search work",
    ] {
        alex.run(line);
    }
    alex.pull(&id, &[]);
}

fn copy_rows(team: &Team, table: &str, count: usize) {
    let columns = team.sql(&format!(
        "SELECT column_name::text FROM information_schema.columns
         WHERE table_name = '{table}' AND is_identity = 'NO' AND is_generated = 'NEVER'"
    ));
    let columns = columns.unwrap();
    let value = |column: &String| match (table, column.as_str()) {
        ("projects", "id") | (_, "project") => format!("md5('p' || n % {PROJECTS})::uuid"),
        ("offers", "recipient") => format!("md5('a' || n % {PEOPLE})::uuid"),
        ("projects", "name") => "'copy' || n".into(),
        (_, "id" | "conversation" | "gap" | "pack") => "lpad(to_hex(n), 32, '0')::uuid".into(),
        (_, "commit" | "parent") => format!("lpad(md5(n || '{column}'), 40, '0')"),
        _ => column.clone(),
    };
    let values: Vec<_> = columns.iter().map(value).collect();
    let statement = format!(
        "DO $$ BEGIN SET LOCAL session_replication_role = replica;
         INSERT INTO {table} ({}) SELECT {}
         FROM (SELECT * FROM {table} ORDER BY ctid DESC LIMIT 1) t, generate_series(1, {count}) n;
         END $$",
        columns.join(", "),
        values.join(", ")
    );
    team.sql(&statement).unwrap();
}

/// By table, through its indexes too. A connection reports what it has read within ten seconds.
fn rows_read(team: &Team) -> BTreeMap<String, usize> {
    std::thread::sleep(std::time::Duration::from_secs(11));
    let rows = team.sql(
        "SELECT relname || ' ' || seq_tup_read + coalesce(
             (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes i WHERE i.relid = t.relid), 0)
         FROM pg_stat_user_tables t",
    );
    let split = |row: String| {
        let (table, count) = row.split_once(' ').unwrap();
        (table.to_owned(), count.parse().unwrap())
    };
    rows.unwrap().into_iter().map(split).collect()
}
