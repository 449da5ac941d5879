//! `relay-worker prune`: deleting old workspaces whose work the coordinator has.

use std::{
    collections::HashSet,
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use relay_git::workspace::{self, Workspace, disk_usage};
use relay_program::describe;
use relay_system::files;
use serde::Serialize;

use crate::layout::Home;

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

/// Ignored files, such as build output, go with their workspace. So do the Git objects of a project
/// that has neither a grant nor a workspace left here.
pub fn prune(home: &Home, request: &Prune) -> anyhow::Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    let mut needed = HashSet::new();
    for name in home.worker_names()? {
        needed.extend(
            home.worker(&name)?
                .settings()?
                .grants
                .iter()
                .map(|grant| home.project_store(grant.project_id)),
        );
    }
    for worker in inside(&home.workspaces())? {
        for dir in inside(&worker)? {
            let bytes = disk_usage(&dir);
            let store = workspace::read_state(&dir)
                .ok()
                .and_then(|state| state.lease)
                .map(|lease| home.project_store(lease.project));
            let kept = prune_one(&dir, store.as_deref(), request)
                .unwrap_or_else(|error| Some(describe(&error)));
            needed.extend(store.filter(|_| kept.is_some()));
            outcomes.push(Outcome {
                path: dir,
                bytes,
                kept,
            });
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
    Ok(outcomes)
}

/// Says why the workspace stays, or deletes it.
fn prune_one(dir: &Path, store: Option<&Path>, request: &Prune) -> anyhow::Result<Option<String>> {
    if File::open(dir)?.try_lock().is_err() {
        return Ok(Some("it is in use".to_owned()));
    }
    // Every lease replaces the state file, or else made the folder.
    let used_at = fs::metadata(dir.join("state.toml"))
        .or_else(|_| fs::metadata(dir))?
        .modified()?;
    if used_at.elapsed().unwrap_or_default() < request.older_than {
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
            "{only_here}; --force deletes it all the same"
        )));
    }
    if !request.dry_run {
        fs::remove_dir_all(dir)?;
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
