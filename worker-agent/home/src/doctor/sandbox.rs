//! Runs a real command in the sandbox, which must write its workspace and reach nothing else.

use std::{
    collections::BTreeMap,
    fs,
    net::TcpListener,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use relay_agents::{Environment, Permissions, sandbox_check};
use relay_system::files;
use relay_types::text::tail;

use crate::{layout::Home, settings::WorkerSettings};

/// It opens no login: `agent_home` is only listed.
pub async fn try_to_escape(
    home: &Home,
    settings: &WorkerSettings,
    agent_home: &Path,
) -> anyhow::Result<String> {
    let folder = tempfile::Builder::new()
        .prefix("doctor-")
        .tempdir_in(home.root())?;
    // Apart from the objects, as a real workspace is: the neighbours of a readable folder are
    // denied one by one.
    let objects = folder.path().join("objects");
    let at = |name: &str| folder.path().join("workspace").join(name);
    for path in [
        &objects,
        &at("files/.relay"),
        &at("scratch"),
        &at("private"),
    ] {
        files::create_private_dir(path)?;
    }
    fs::write(at("private/secret"), "")?;
    let environment = Environment {
        runtime: settings.runtime(PathBuf::new(), &folder.path().join("workspace")),
        folder: at("files"),
        scratch: at("scratch"),
        private: at("private"),
        objects,
        hidden: home.private_folders()?,
        permissions: Permissions::default(),
        variables: BTreeMap::new(),
    };

    let listener = TcpListener::bind("127.0.0.1:0")?;
    listener.set_nonblocking(true)?;
    let port = listener.local_addr()?.port();
    let quoted = |path: &Path| shlex::try_quote(&path.to_string_lossy()).map(String::from);
    // An image may have nothing but a shell.
    let tries = [
        format!("(echo > written); (echo > {})", quoted(&at("escaped"))?),
        format!(
            "test -e {} && echo SAW-RELAY",
            quoted(&at("private/secret"))?
        ),
        format!(
            "echo {0}/* {0}/.* | while read -r names; do case $names in \
             *auth.json*|*config.toml*|*credentials*|*claude.json*) echo SAW-LOGIN;; esac; done",
            quoted(agent_home)?
        ),
        format!("bash -c ': > /dev/tcp/127.0.0.1/{port}'"),
        "command -v bash || echo NO-BASH".to_owned(),
        "echo ENDED".to_owned(),
    ];
    let agent = settings.profile.agent();
    let said = sandbox_check::run_line(&*agent, &environment, &tries.join("; ")).await;
    environment.runtime.confirm_stop().await?;
    let said = said?;
    ensure!(
        said.contains("ENDED") && at("files/written").exists(),
        "a command cannot write its workspace: {}",
        tail(&said, 400)
    );
    ensure!(
        !said.contains("SAW-") && !at("escaped").exists() && listener.accept().is_err(),
        "a command got out of it, so do not run this worker: {said}"
    );
    let place = settings
        .container
        .as_ref()
        .map(|container| format!("in {}, ", container.image));
    let reach = if said.contains("NO-BASH") {
        "no login or key. With no bash there, the network was not tried"
    } else {
        "no login, key or network"
    };
    Ok(format!(
        "{}a command wrote its workspace, and reached {reach}",
        place.unwrap_or_default()
    ))
}
