//! Starting a coordinator on this machine, and logging in as its first admin.

use std::{
    env, fs,
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use relay_client::invite::Invite;
use relay_home::{Home, service::Daemon};
use relay_proto::{Refusal, text::tail};
use relay_system::{files, postgres};
use serde::{Deserialize, Serialize};

use super::questions::Questions;
use crate::{commands::login, daemons, output::aside};

const USUAL_PORT: u16 = 7447;
const PATIENCE: Duration = Duration::from_secs(60);
/// The interfaces of containers and virtual machines, which no teammate reaches.
const VIRTUAL: [&str; 6] = ["docker", "br-", "veth", "virbr", "vmnet", "podman"];

#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub data_dir: PathBuf,
    listen: String,
    advertise: Vec<String>,
}

impl Settings {
    pub fn read(home: &Home) -> anyhow::Result<Option<Self>> {
        files::read_toml(&home.coordinator_settings())
    }

    fn loopback(&self) -> String {
        format!(
            "127.0.0.1:{}",
            self.listen.rsplit(':').next().unwrap_or_default()
        )
    }
}

/// `advertise` is the address that the person has named, if any.
pub async fn begin(
    home: &Home,
    name: &str,
    advertise: Option<String>,
    questions: Questions,
) -> anyhow::Result<()> {
    if Settings::read(home)?.is_none() {
        let settings = choose(home, advertise)?;
        if postgres::find(None, None).is_none() {
            install_postgres(questions)?;
        }
        aside(format!(
            "Starting your team's coordinator on this machine, at {}. `relayctl init --undo` \
             stops it.",
            settings.advertise.join(" and ")
        ));
        files::write_toml(&home.coordinator_settings(), &settings)?;
        if sleeps() {
            aside(
                "Warning: this machine has a battery, so it probably sleeps. While it does, nobody \
                 can hand over or continue. The guide says how to host the coordinator elsewhere.",
            );
        }
    }
    let settings = start(home).await?;
    let file = settings.data_dir.join("admin-invite");
    let invite = wait_for(home, || {
        fs::read_to_string(&file)
            .ok()
            .filter(|text| !text.is_empty())
    })
    .await?;
    let mut invite: Invite = invite.trim().parse()?;
    // The machine's own address can change.
    invite.target.addresses = vec![settings.loopback()];
    login::redeem(home, invite, Some(name.to_owned()))
        .await
        .map(drop)
}

fn install_postgres(questions: Questions) -> anyhow::Result<()> {
    let line = postgres::install_command();
    let question = format!("The coordinator needs Postgres. Install it with `{line}`?");
    if !questions.are_answered() || !questions.agrees(&question)? {
        bail!(
            Refusal::not_found("Postgres is not installed")
                .hint(format!("Run `{line}`, or add --yes to have it run"))
        );
    }
    let status = Command::new("sh").args(["-c", line]).status()?;
    ensure!(
        status.success(),
        "`{line}` failed. Install Postgres 15 or newer, and run this again"
    );
    Ok(())
}

/// Starts this home's coordinator, unless it is serving.
pub async fn start(home: &Home) -> anyhow::Result<Settings> {
    let settings = Settings::read(home)?.context("read the coordinator's settings")?;
    let serves = || std::net::TcpStream::connect(settings.loopback()).ok();
    if serves().is_none() {
        daemons::keep_running(home, Daemon::Coordinator)?;
        wait_for(home, serves).await?;
    }
    Ok(settings)
}

async fn wait_for<T>(home: &Home, probe: impl Fn() -> Option<T>) -> anyhow::Result<T> {
    let deadline = tokio::time::Instant::now() + PATIENCE;
    while tokio::time::Instant::now() < deadline && !daemons::has_ended(home, Daemon::Coordinator)?
    {
        if let Some(found) = probe() {
            return Ok(found);
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    let log = fs::read_to_string(Daemon::Coordinator.log(home)).unwrap_or_default();
    Err(Refusal::wrong_state(format!(
        "the coordinator did not start, or has an admin already. {}",
        tail(log.trim(), 600)
    ))
    .hint(format!(
        "Its settings are in {}. Mend what its log names, and run this again",
        home.coordinator_settings().display()
    ))
    .into())
}

fn choose(home: &Home, advertise: Option<String>) -> anyhow::Result<Settings> {
    let named_port = advertise
        .as_deref()
        .and_then(|address| address.rsplit(':').next()?.parse().ok());
    let free = |port| {
        TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).and_then(|listener| listener.local_addr())
    };
    let port = match named_port {
        Some(port) => port,
        None => free(USUAL_PORT).or_else(|_| free(0))?.port(),
    };
    let interfaces = if_addrs::get_if_addrs()?
        .into_iter()
        .filter_map(|interface| match interface.ip() {
            std::net::IpAddr::V4(address) => Some((interface.name, address)),
            std::net::IpAddr::V6(_) => None,
        });
    let mut addresses: Vec<_> = match advertise {
        Some(address) => vec![address],
        None => reachable(interfaces.collect())
            .iter()
            .map(|address| format!("{address}:{port}"))
            .collect(),
    };
    if addresses.is_empty() {
        aside("Warning: this machine is on no network, so only people on it can join.");
        addresses.push(format!("127.0.0.1:{port}"));
    }
    let is_local = addresses
        .iter()
        .all(|address| address.starts_with("127.0.0.1:") || address.starts_with("localhost:"));
    let listen = format!(
        "{}:{port}",
        if is_local {
            Ipv4Addr::LOCALHOST
        } else {
            Ipv4Addr::UNSPECIFIED
        }
    );
    Ok(Settings {
        data_dir: data_dir(home),
        listen,
        advertise: addresses,
    })
}

/// An overlay network's address first, since it works from anywhere, and then a LAN's. A public one
/// is taken only if there is no other.
fn reachable(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    interfaces.retain(|(name, address)| {
        !address.is_loopback()
            && !address.is_link_local()
            && !VIRTUAL.iter().any(|start| name.starts_with(start))
    });
    let is_overlay = |address: &Ipv4Addr| matches!(address.octets(), [100, 64..128, ..]);
    let (mut private, public): (Vec<_>, Vec<_>) = interfaces
        .into_iter()
        .map(|(_, address)| address)
        .partition(|address| is_overlay(address) || address.is_private());
    private.sort_by_key(|address| !is_overlay(address));
    if private.is_empty() { public } else { private }
}

/// Beside the home. Root's Postgres runs as another user, who cannot pass through root's own
/// folder.
fn data_dir(home: &Home) -> PathBuf {
    if nix::unistd::geteuid().is_root() && env::var_os("RELAY_HOME").is_none() {
        return "/var/lib/relay".into();
    }
    let mut name = home.root().as_os_str().to_owned();
    name.push("-coordinator");
    name.into()
}

fn sleeps() -> bool {
    let supplies = fs::read_dir(Path::new("/sys/class/power_supply"))
        .into_iter()
        .flatten()
        .flatten();
    let on_linux = supplies
        .into_iter()
        .any(|supply| supply.file_name().to_string_lossy().starts_with("BAT"));
    let on_macos = || {
        Command::new("pmset")
            .args(["-g", "batt"])
            .output()
            .is_ok_and(|said| String::from_utf8_lossy(&said.stdout).contains("InternalBattery"))
    };
    on_linux || on_macos()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_address_is_one_that_a_teammate_can_reach() {
        let of = |all: &[(&str, &str)]| {
            let all = all
                .iter()
                .map(|(name, address)| (name.to_string(), address.parse().unwrap()));
            format!("{:?}", super::reachable(all.collect()))
        };
        let public = ("eth0", "203.0.113.9");
        let unreachable = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("en1", "169.254.0.2"),
        ];
        assert_eq!(of(&unreachable), "[]");
        assert_eq!(of(&[&unreachable[..], &[public]].concat()), "[203.0.113.9]");
        assert_eq!(
            of(&[
                public,
                ("wlan0", "192.168.1.4"),
                ("tailscale0", "100.100.0.7")
            ]),
            "[100.100.0.7, 192.168.1.4]"
        );
    }
}
