//! Keeping a daemon running: as the person's service, or in the background where there is no
//! service manager.

use std::{fs, path::PathBuf, process::Command};

use relay_home::{
    Home,
    service::{Daemon, Manager, Service},
};
use relay_proto::Refusal;
use relay_system::files;

use crate::{background::Background, output::aside, programs};

/// A service is started anew, with this shell's `PATH`.
pub fn keep_running(home: &Home, daemon: Daemon) -> anyhow::Result<()> {
    let name = daemon.program();
    let program = find(daemon)?;
    if Manager::native().is_present() {
        let service = Service::describe(daemon, home, Manager::native(), &program)?;
        let advice = service.install(home)?;
        aside(format!(
            "Installed and started {}.\n{advice}",
            service.file.display()
        ));
        return Ok(());
    }
    if background(home, daemon)?.is_some_and(Background::is_running)
        || (daemon == Daemon::Worker && home.has_daemon())
    {
        return Ok(());
    }
    let log = daemon.log(home);
    let mut command = Command::new(program);
    command
        .args(daemon.arguments(home)?)
        .env("RELAY_HOME", home.root())
        .current_dir("/");
    files::write_toml(
        &process_file(home, daemon),
        &Background::start(&mut command, &log)?,
    )?;
    aside(format!(
        "There is no service manager here, so {name} runs in the background, until this machine \
         restarts. Its log: {}",
        log.display()
    ));
    Ok(())
}

/// Whether it was started in the background, and has ended since.
pub fn has_ended(home: &Home, daemon: Daemon) -> anyhow::Result<bool> {
    Ok(background(home, daemon)?.is_some_and(|process| !process.is_running()))
}

pub async fn stop(home: &Home, daemon: Daemon) -> anyhow::Result<()> {
    if let Some(process) = background(home, daemon)? {
        process.stop().await;
        fs::remove_file(process_file(home, daemon))?;
    }
    let service = Service::describe(daemon, home, Manager::native(), &find(daemon)?)?;
    // The service may be another home's.
    let installed = fs::read_to_string(&service.file).unwrap_or_default();
    if installed.contains(&*home.root().to_string_lossy()) {
        service.remove()?;
    }
    Ok(())
}

fn find(daemon: Daemon) -> Result<PathBuf, Refusal> {
    programs::find(daemon.program()).ok_or_else(|| {
        Refusal::not_found(format!("{} is not installed", daemon.program()))
            .hint("Put it beside relayctl")
    })
}

fn background(home: &Home, daemon: Daemon) -> anyhow::Result<Option<Background>> {
    files::read_toml(&process_file(home, daemon))
}

fn process_file(home: &Home, daemon: Daemon) -> PathBuf {
    home.root()
        .join(format!("{}-process.toml", daemon.program()))
}
