use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use relay_proto::{
    MAX_ROSTER_BYTES, Refusal,
    ids::short,
    json::to_json,
    text::count,
    v1::{self, DateOrder},
};
use serde_json::{Value, json};

use super::arguments::setting;
use crate::{
    client::{Client, all_pages, call},
    output::{Output, aside, relative},
};

/// How many sentences of each kind an import prints. `--json` has all.
const SHOWN: usize = 40;

/// Keep the rota: its people, its shifts and who holds them. For admins
#[derive(clap::Subcommand)]
pub enum Command {
    /// Take in the roster files, all or nothing. It is safe to repeat
    Import(Import),
    /// Write people.csv, shifts.csv and assignments.csv
    Export {
        #[arg(long, value_name = "DIR", default_value = ".")]
        to: PathBuf,
        /// Overwrite files that are there
        #[arg(long)]
        force: bool,
    },
    /// List the people
    People,
    /// List the shifts that have not ended, with who holds them
    Shifts {
        /// Also those that have
        #[arg(long)]
        all: bool,
    },
    /// Take a person off a shift, and find cover
    Cancel {
        shift: String,
        person: String,
        /// The same id opens only one gap
        #[arg(long, value_name = "ID")]
        event_id: Option<String>,
        /// For admins and the planner. Those who are asked never see it
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
    },
    /// Record a yes that came some other way, or put back whoever cancelled
    Assign {
        shift: String,
        person: String,
        /// Do it though they have not opted in or are not available, and record why
        #[arg(long, value_name = "REASON")]
        despite: Option<String>,
    },
    /// Correct a person's record, as in: p7 opted_in=no
    SetPerson(Correction),
    /// Edit a shift, as in: packing "ends_at=2027-01-30 15:00"
    SetShift(Correction),
    /// Manage the tokens with which other systems report cancellations
    #[command(subcommand)]
    Intake(Intake),
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("files")
    .args(["people", "shifts", "assignments"])
    .required(true)
    .multiple(true))]
pub struct Import {
    #[arg(long, value_name = "FILE")]
    people: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    shifts: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    assignments: Option<PathBuf>,
    /// Also remove the people and the coming shifts that the files lack
    #[arg(long)]
    replace: bool,
    /// How to read a date such as 01/02/2027
    #[arg(long, value_parser = date_orders())]
    dates: Option<DateOrder>,
    /// Say what a heading means, or `ignore`. May be repeated
    #[arg(long, value_name = "HEADING=COLUMN", value_parser = setting)]
    column: Vec<v1::Setting>,
    /// New people have opted in, where the file has no column for that
    #[arg(long)]
    opted_in: bool,
    /// Only show what would change
    #[arg(long)]
    dry_run: bool,
}

#[derive(clap::Args)]
pub struct Correction {
    id: String,
    #[arg(value_name = "COLUMN=VALUE", required = true, value_parser = setting)]
    settings: Vec<v1::Setting>,
}

#[derive(clap::Subcommand)]
pub enum Intake {
    /// Print a token for a source, and end any that it had
    Add { source: String },
    /// List the sources
    List,
    /// End a source's token
    Remove { source: String },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Import(args) => import(client, out, args).await,
        Command::Export { to, force } => {
            let existing = if force {
                IfExists::Replace
            } else {
                IfExists::Refuse
            };
            export(client, out, to, existing).await
        }
        Command::People => {
            let people = all_pages!(
                client.rota().list_people,
                v1::ListPeopleRequest {
                    page_size: 1000,
                    ..Default::default()
                },
                people
            )?;
            out.list(
                &people,
                "Nobody is on the rota. See: relayctl rota import --help",
                [
                    "ID",
                    "NAME",
                    "EMAIL",
                    "STATUS",
                    "CERTIFICATIONS",
                    "AVAILABLE",
                    "QUIET",
                ],
                |person| {
                    let status = if !person.active {
                        "inactive"
                    } else if person.opted_in {
                        "opted in"
                    } else {
                        "not opted in"
                    };
                    [
                        person.id.clone(),
                        person.name.clone(),
                        person.email().into(),
                        status.into(),
                        person.certifications.join(", "),
                        person.availability.clone(),
                        person.quiet_hours().into(),
                    ]
                },
            )
        }
        Command::Shifts { all } => {
            let shifts = all_pages!(
                client.rota().list_shifts,
                v1::ListShiftsRequest {
                    all,
                    ..Default::default()
                },
                shifts
            )?;
            out.list(
                &shifts,
                "No shift is coming.",
                ["ID", "TITLE", "WHEN", "FILLED", "HELD BY", "OPEN GAPS"],
                |shift| {
                    let holders: Vec<_> = shift
                        .assignments
                        .iter()
                        .map(|held| match &held.hindrance {
                            Some(why) => format!("{} ({}, who {why})", held.name, held.person),
                            None => format!("{} ({})", held.name, held.person),
                        })
                        .collect();
                    let gaps: Vec<_> = shift.open_gaps.iter().map(short).collect();
                    [
                        shift.id.clone(),
                        shift.title.clone(),
                        shift.when.clone(),
                        format!(
                            "{} of {}",
                            shift.headcount - shift.short_by,
                            shift.headcount
                        ),
                        holders.join(", "),
                        gaps.join(", "),
                    ]
                },
            )
        }
        Command::Cancel {
            shift,
            person,
            event_id,
            note,
        } => {
            let cancellation = Some(v1::Cancellation {
                shift,
                person,
                event_id: event_id.unwrap_or_default(),
                note: note.unwrap_or_default(),
            });
            let reply = call!(
                client.rota().cancel_assignment,
                v1::CancelAssignmentRequest { cancellation }
            )?;
            let news = if reply.repeated {
                "That was known already, and nothing new happened."
            } else {
                "Relay is looking for cover."
            };
            out.report(
                to_json(&reply)?,
                format!("{news} See: relayctl cover show {}", short(&reply.gap)),
            )
        }
        Command::Assign {
            shift,
            person,
            despite,
        } => {
            let despite = despite.unwrap_or_default();
            let sentence = format!("{person} now holds {shift}.");
            out.report(
                to_json(&call!(
                    client.rota().assign_person,
                    v1::AssignPersonRequest {
                        shift,
                        person,
                        despite
                    }
                )?)?,
                sentence,
            )
        }
        Command::SetPerson(Correction { id, settings }) => {
            let reply = call!(
                client.rota().update_person,
                v1::UpdatePersonRequest {
                    person: id,
                    settings
                }
            )?;
            out.report(
                to_json(&reply)?,
                describe(&reply.changes, &[], &reply.warnings),
            )
        }
        Command::SetShift(Correction { id, settings }) => {
            let reply = call!(
                client.rota().update_shift,
                v1::UpdateShiftRequest {
                    shift: id,
                    settings
                }
            )?;
            out.report(
                to_json(&reply)?,
                describe(&reply.changes, &[], &reply.warnings),
            )
        }
        Command::Intake(Intake::Add { source }) => {
            let reply = call!(
                client.rota().create_intake_token,
                v1::CreateIntakeTokenRequest { source }
            )?;
            if !out.json {
                aside(format!(
                    "It is shown only now. Send it as `authorization: Bearer TOKEN` with a POST \
                     to {}",
                    reply.url
                ));
            }
            out.report(to_json(&reply)?, &reply.token)
        }
        Command::Intake(Intake::List) => {
            let sources = call!(
                client.rota().list_intake_sources,
                v1::ListIntakeSourcesRequest {}
            )?
            .sources;
            out.list(
                &sources,
                "No source has a token.",
                ["SOURCE", "CREATED"],
                |source| [source.source.clone(), relative(source.created_at)],
            )
        }
        Command::Intake(Intake::Remove { source }) => {
            call!(
                client.rota().revoke_intake_token,
                v1::RevokeIntakeTokenRequest {
                    source: source.clone()
                }
            )?;
            out.report(
                json!({"removed": source}),
                format!("The token of {source} is ended."),
            )
        }
    }
}

async fn import(client: &Client, out: Output, args: Import) -> anyhow::Result<()> {
    let read = |path: Option<PathBuf>| {
        let file = |path: PathBuf| match read_start(&path) {
            Ok(content) => Ok(v1::RosterFile {
                name: path.display().to_string(),
                content,
                columns: args.column.clone(),
            }),
            Err(error) => Err(Refusal::not_found(format!(
                "cannot read {}: {error}",
                path.display()
            ))
            .hint("Check the path")),
        };
        path.map(file).transpose()
    };
    let people = read(args.people)?;
    let shifts = read(args.shifts)?;
    let assignments = read(args.assignments)?;
    let all = [&people, &shifts, &assignments].into_iter().flatten();
    anyhow::ensure!(
        all.map(|file| file.content.len()).sum::<usize>() < MAX_ROSTER_BYTES,
        Refusal::invalid(format!(
            "the files have over {} MiB together",
            MAX_ROSTER_BYTES >> 20
        ))
        .hint("Import them in parts")
    );
    let request = v1::ImportRosterRequest {
        people,
        shifts,
        assignments,
        replace: args.replace,
        dry_run: args.dry_run,
        opted_in: args.opted_in,
        dates: args.dates.unwrap_or_default().into(),
    };
    let reply = call!(client.rota().import_roster, request)?;
    let readings: String = reply
        .readings
        .iter()
        .map(|line| format!("{line}\n"))
        .collect();
    let closing = if args.dry_run {
        "\nThat was a dry run: nothing was changed."
    } else {
        ""
    };
    out.report(
        to_json(&reply)?,
        readings + &describe(&reply.changes, &reply.kept, &reply.warnings) + closing,
    )
}

/// One byte more than the coordinator takes, so that it refuses an endless file by name.
fn read_start(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut content = Vec::new();
    fs::File::open(path)?
        .take((16 << 20) + 1)
        .read_to_end(&mut content)?;
    Ok(content)
}

#[derive(PartialEq)]
enum IfExists {
    Refuse,
    Replace,
}

async fn export(
    client: &Client,
    out: Output,
    folder: PathBuf,
    existing: IfExists,
) -> anyhow::Result<()> {
    let files = call!(client.rota().export_roster, v1::ExportRosterRequest {})?.files;
    let paths: Vec<_> = files
        .iter()
        .map(|file| folder.join(PathBuf::from(&file.name).file_name().unwrap_or_default()))
        .collect();
    if let Some(path) = paths
        .iter()
        .find(|path| path.exists() && existing == IfExists::Refuse)
    {
        return Err(Refusal::wrong_state(format!("{} exists", path.display()))
            .hint("Choose another --to, or add --force")
            .into());
    }
    for (path, file) in paths.iter().zip(files) {
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(path, file.content))
            .with_context(|| format!("write {}", path.display()))?;
    }
    let names: Vec<_> = paths
        .iter()
        .map(|path| path.display().to_string())
        .collect();
    out.report(
        json!({"files": Value::from(names.clone())}),
        format!("Wrote {}.", names.join(", ")),
    )
}

fn describe(changes: &[String], kept: &[String], warnings: &[String]) -> String {
    let mut lines = vec![if changes.is_empty() {
        "Nothing changes.".to_owned()
    } else {
        format!("{}:", count(changes.len() as i64, "change"))
    }];
    for (label, sentences) in [("  ", changes), ("Kept: ", kept), ("Warning: ", warnings)] {
        lines.extend(
            sentences
                .iter()
                .take(SHOWN)
                .map(|sentence| format!("{label}{sentence}")),
        );
        lines.extend((sentences.len() > SHOWN).then(|| {
            format!(
                "{label}and {} more, which --json lists",
                sentences.len() - SHOWN
            )
        }));
    }
    lines.join("\n")
}

fn date_orders() -> impl TypedValueParser<Value = DateOrder> {
    PossibleValuesParser::new(["day-first", "month-first"]).map(|word| match word.as_str() {
        "day-first" => DateOrder::DayFirst,
        _ => DateOrder::MonthFirst,
    })
}
