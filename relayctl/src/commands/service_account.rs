use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use relay_client::credential::new_key;
use relay_proto::{
    Refusal,
    json::to_json,
    v1::{self, Role},
};
use relay_system::files;

use super::project::role;
use crate::{
    client::{Client, call},
    output::{Output, relative},
};

const FILES: [&str; 3] = ["ca.pem", "cert.pem", "key.pem"];

/// Give an integration PEM credentials for the gRPC API. For admins; `account list` and `account
/// disable` cover them too
#[derive(clap::Subcommand)]
pub enum Command {
    /// Create one with a role in a project. `project add-member` gives it others
    Create {
        name: String,
        #[arg(long, value_name = "NAME")]
        project: String,
        #[arg(long, default_value = "member", value_parser = role())]
        role: Role,
        /// The folder for ca.pem, cert.pem and key.pem
        #[arg(long = "out", value_name = "DIR")]
        folder: PathBuf,
    },
    /// Give it a new key and certificate, and end the earlier ones
    Rotate {
        name: String,
        /// A new folder for ca.pem, cert.pem and key.pem
        #[arg(long = "out", value_name = "DIR")]
        folder: PathBuf,
        /// How long the earlier ones go on working. Give 0s after a leak
        #[arg(
            long,
            value_name = "TIME",
            default_value = "1h",
            value_parser = humantime::parse_duration
        )]
        grace: Duration,
    },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    let (Command::Create { folder, .. } | Command::Rotate { folder, .. }) = &command;
    let folder = folder.clone();
    let (key, csr) = new_key()?;
    let is_new = !folder.exists();
    require_room(&folder)?;
    if is_new {
        // A refusal leaves nothing behind.
        std::fs::remove_dir(&folder)?;
    }
    let (certificate, ca_pem) = match command {
        Command::Create {
            name,
            project,
            role,
            ..
        } => {
            let reply = call!(
                client.service_accounts().create_service_account,
                v1::CreateServiceAccountRequest {
                    name,
                    project,
                    role: role.into(),
                    csr
                }
            )?;
            (reply.certificate, reply.ca_pem)
        }
        Command::Rotate { name, grace, .. } => {
            let reply = call!(
                client.service_accounts().rotate_service_account,
                v1::RotateServiceAccountRequest {
                    name,
                    csr,
                    grace: Some(grace.try_into()?)
                }
            )?;
            (reply.certificate, reply.ca_pem)
        }
    };
    let certificate = certificate.unwrap_or_default();
    for (name, content) in FILES
        .into_iter()
        .zip([&ca_pem, &certificate.pem, &key.serialize_pem()])
    {
        files::write_private(&folder.join(name), content.as_bytes())?;
    }
    let sentence = format!(
        "Wrote {} in {}. The certificate expires {}.",
        FILES.join(", "),
        folder.display(),
        relative(certificate.expires_at)
    );
    out.report(to_json(&certificate)?, sentence)
}

/// Before the call, so that a rotation does not end the old credential and then lose the new one.
fn require_room(folder: &Path) -> anyhow::Result<()> {
    if let Some(taken) = FILES
        .iter()
        .map(|name| folder.join(name))
        .find(|path| path.exists())
    {
        return Err(
            Refusal::wrong_state(format!("{} exists already", taken.display()))
                .hint("Give --out a new folder")
                .into(),
        );
    }
    let writable =
        files::create_private_dir(folder).and_then(|()| Ok(tempfile::tempfile_in(folder)?));
    writable.map(drop).map_err(|error| {
        Refusal::invalid(format!(
            "cannot write in {}: {}",
            folder.display(),
            error.root_cause()
        ))
        .hint("Give --out another folder")
        .into()
    })
}
