//! Deleting old workspaces whose work the coordinator has: by `relay-worker prune`, and unasked.

use std::{
    cmp::Reverse,
    collections::HashSet,
    fs::{self, File},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::Context;
use relay_git::workspace::{self, Workspace, disk_usage};
use relay_program::describe;
use relay_system::files;
use serde::Serialize;

use crate::layout::Home;

/// So many of a worker's workspaces stay unasked, with their build output, for a follow-up.
const RECENT: usize = 5;

#[derive(clap::Args)]
#[group(skip)]
pub struct Prune {
    /// Only workspaces that have not been used for this long
    #[arg(
        long,
        value_name = "TIME",
        default_value = "14d",
        value_parser = humantime::parse_duration
    )]
    older_than: Duration,
    /// Also those with files that no checkpoint holds, such as a `.env` or an unsaved edit
    #[arg(long)]
    force: bool,
    /// Only say what would be deleted
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Serialize)]
pub struct Outcome {
    pub path: PathBuf,
    pub bytes: u64,
    /// Why it stays, if it does.
    pub kept: Option<String>,
}

/// Keeps a daemon's disk bounded.
#[derive(Default)]
pub struct Tidier {
    /// The workspaces that had to stay, each as of its last use. Looking again takes a whole scan.
    stayed: HashSet<(PathBuf, SystemTime)>,
}

impl Tidier {
    /// Deletes each worker's workspaces but the most recent, unless they hold the only copy of
    /// something. Returns what it looked at.
    pub fn tidy(&mut self, home: &Home) -> anyhow::Result<Vec<Outcome>> {
        let request = Prune {
            older_than: Duration::ZERO,
            force: false,
            dry_run: false,
        };
        let mut outcomes = Vec::new();
        for worker in inside(&home.workspaces())? {
            let with_use = |dir: PathBuf| used_at(&dir).ok().map(|time| (dir, time));
            let mut all: Vec<_> = inside(&worker)?.into_iter().filter_map(with_use).collect();
            all.sort_by_key(|(_, time)| Reverse(*time));
            for old in all.into_iter().skip(RECENT) {
                // One with no state may be about to get its first lease.
                let store = store_of(home, &old.0).filter(|_| !self.stayed.contains(&old));
                let Some(store) = store.filter(|_| !is_in_use(&old.0)) else {
                    continue;
                };
                let outcome = outcome_of(home, old.0.clone(), Some(&store), &request);
                self.stayed.extend(outcome.kept.is_some().then_some(old));
                outcomes.push(outcome);
            }
        }
        empty_trash(home)?;
        Ok(outcomes)
    }
}

/// Ignored files, such as build output, go with their workspace. So do the Git objects of a project
/// that has no workspace left here, unless a running daemon may be fetching into them.
pub fn prune(home: &Home, request: &Prune) -> anyhow::Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    let mut needed = HashSet::new();
    let keeps_the_daemon_out = files::try_lock(&home.daemon_lock()).ok().flatten();
    let served = home.worker_names()?;
    for name in served.iter().filter(|_| keeps_the_daemon_out.is_none()) {
        needed.extend(
            home.worker(name)?
                .settings()?
                .grants
                .iter()
                .map(|grant| home.project_store(grant.project_id)),
        );
    }
    for worker in inside(&home.workspaces())? {
        for dir in inside(&worker)? {
            let store = store_of(home, &dir);
            let outcome = outcome_of(home, dir, store.as_deref(), request);
            needed.extend(store.filter(|_| outcome.kept.is_some()));
            outcomes.push(outcome);
        }
    }
    for store in inside(&home.project_stores())?
        .into_iter()
        .filter(|store| !needed.contains(store))
    {
        let bytes = disk_usage(&store);
        if !request.dry_run {
            fs::remove_dir_all(&store)?;
        }
        outcomes.push(Outcome {
            path: store,
            bytes,
            kept: None,
        });
    }
    if !request.dry_run {
        empty_trash(home)?;
    }
    Ok(outcomes)
}

fn outcome_of(home: &Home, dir: PathBuf, store: Option<&Path>, request: &Prune) -> Outcome {
    Outcome {
        bytes: disk_usage(&dir),
        kept: prune_one(home, &dir, store, request).unwrap_or_else(|error| Some(describe(&error))),
        path: dir,
    }
}

fn store_of(home: &Home, dir: &Path) -> Option<PathBuf> {
    Some(home.project_store(workspace::read_state(dir).ok()?.stored()?.project))
}

fn is_in_use(dir: &Path) -> bool {
    File::open(dir).is_ok_and(|folder| folder.try_lock().is_err())
}

/// Every lease replaces the state file, or else made the folder.
fn used_at(dir: &Path) -> std::io::Result<SystemTime> {
    fs::metadata(dir.join("state.toml"))
        .or_else(|_| fs::metadata(dir))?
        .modified()
}

fn empty_trash(home: &Home) -> anyhow::Result<()> {
    for dir in inside(&home.trash())? {
        files::remove_tree(&dir).with_context(|| format!("delete {}", dir.display()))?;
    }
    Ok(())
}

/// Says why the workspace stays, or moves it to the trash.
fn prune_one(
    home: &Home,
    dir: &Path,
    store: Option<&Path>,
    request: &Prune,
) -> anyhow::Result<Option<String>> {
    if is_in_use(dir) {
        return Ok(Some("it is in use".to_owned()));
    }
    if used_at(dir)?.elapsed().unwrap_or_default() < request.older_than {
        return Ok(Some(format!(
            "it was used within {}",
            humantime::format_duration(request.older_than)
        )));
    }
    let mut workspace = store
        .map(|store| {
            Workspace::open(
                dir.to_owned(),
                store,
                Default::default(),
                Default::default(),
            )
        })
        .transpose()?;
    if !request.force
        && let Some(only_here) = only_here(dir, workspace.as_mut())?
    {
        return Ok(Some(format!(
            "{only_here}; `relay-worker prune --force` deletes it all the same"
        )));
    }
    if !request.dry_run {
        // It goes in one step, since the next lease would take half a workspace for someone's work.
        files::create_private_dir(&home.trash())?;
        fs::rename(dir, home.trash().join(uuid::Uuid::new_v4().to_string()))?;
    }
    Ok(None)
}

/// With no `workspace`, its state is lost, so nothing says that a checkpoint holds any of its
/// files.
fn only_here(dir: &Path, workspace: Option<&mut Workspace>) -> anyhow::Result<Option<String>> {
    let differing = match workspace {
        Some(workspace) => workspace.first_unsaved()?,
        None => workspace::first_file(dir)?,
    };
    Ok(differing
        .map(|path| format!("no checkpoint holds {path:?}"))
        .or_else(|| {
            workspace::has_displaced(dir)
                .then(|| "its `displaced` folder has files that a restore set aside".to_owned())
        }))
}

fn inside(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = files::if_present(fs::read_dir(folder))?
        .into_iter()
        .flatten();
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<anyhow::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_dir());
    paths.sort();
    Ok(paths)
}
