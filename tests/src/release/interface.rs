//! What others rely on, as lists of facts. A later release may add facts, and must keep each one.

use std::collections::BTreeSet;

use super::{commands, fields, fixture::Fixture, protocol};
use crate::{
    http::{HTTP, send},
    team::Team,
};

#[derive(Clone, Copy)]
pub enum Interface {
    Protocol,
    Commands,
    Routes,
    Metrics,
    Migrations,
    /// Of the commands whose output differs each time. It changes the fixture, so it comes last.
    JsonFields,
}

impl Interface {
    pub const ALL: [Self; 6] = [
        Self::Protocol,
        Self::Commands,
        Self::Routes,
        Self::Metrics,
        Self::Migrations,
        Self::JsonFields,
    ];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Protocol => "protocol.txt",
            Self::Commands => "commands.txt",
            Self::Routes => "routes.txt",
            Self::Metrics => "metrics.txt",
            Self::Migrations => "migrations.txt",
            Self::JsonFields => "json-fields.txt",
        }
    }

    /// Asks the running programs, and not their source.
    pub fn describe(self, fixture: &Fixture) -> BTreeSet<String> {
        match self {
            Self::Protocol => protocol::describe(&fixture.person("alex")),
            Self::Commands => commands::describe(&fixture.person("alex")),
            Self::Routes => routes(&fixture.team),
            Self::Metrics => metrics(&fixture.team),
            Self::Migrations => migrations(),
            Self::JsonFields => fields::describe(fixture),
        }
    }
}

/// A path that is served answers an unknown method with the methods that it allows.
fn routes(team: &Team) -> BTreeSet<String> {
    let pages = relay_coordinator::ROUTES
        .iter()
        .map(|(_, path)| (&team.web_url, *path));
    let monitor = ["/healthz", "/readyz", "/metrics"].map(|path| (&team.monitor_url, path));
    let mut facts = BTreeSet::new();
    for (site, pattern) in pages.chain(monitor) {
        let segments = pattern.split('/');
        let path: Vec<_> = segments
            .map(|segment| {
                if segment.starts_with('{') {
                    "*"
                } else {
                    segment
                }
            })
            .collect();
        let path = path.join("/");
        let response = send(HTTP.put(format!("{site}{path}")));
        for allowed in response.headers().get_all("allow") {
            let methods = allowed.to_str().unwrap().split(',');
            facts.extend(methods.map(|method| format!("{path} {}", method.trim())));
        }
    }
    facts
}

fn metrics(team: &Team) -> BTreeSet<String> {
    let text = team.metrics();
    let types = text.lines().filter_map(|line| line.strip_prefix("# TYPE "));
    types.map(str::to_owned).collect()
}

/// Of a new database, since the fixture's own rows say only what the release applied.
fn migrations() -> BTreeSet<String> {
    let applied = "SELECT version || ' ' || encode(checksum, 'hex') FROM _sqlx_migrations";
    Team::new(&[]).sql(applied).unwrap().into_iter().collect()
}
