//! What a database error means to a caller.

use relay_rules::refusal::{ErrorReason, Refusal};
use sqlx::migrate::MigrateError;

/// Why a database that answers takes no writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WriteFault {
    DiskFull,
    ReadOnly,
}

impl WriteFault {
    pub fn behind(error: &anyhow::Error) -> Option<Self> {
        match &*error
            .downcast_ref::<sqlx::Error>()?
            .as_database_error()?
            .code()?
        {
            "53100" => Some(Self::DiskFull),
            "25006" => Some(Self::ReadOnly),
            _ => None,
        }
    }

    pub fn clause(self) -> &'static str {
        match self {
            Self::DiskFull => "the disk of the coordinator's database is full",
            Self::ReadOnly => "the coordinator's database is read-only",
        }
    }
}

/// What a database error means to a caller, where it is not a fault of Relay's.
pub fn refusal_for(error: &anyhow::Error) -> Option<Refusal> {
    if let Some(fault) = WriteFault::behind(error) {
        let refusal = Refusal::new(ErrorReason::Unavailable, fault.clause());
        return Some(refusal.hint("Tell whoever runs the coordinator, and try again"));
    }
    let error = error.downcast_ref::<sqlx::Error>()?;
    let code = error
        .as_database_error()
        .and_then(|error| error.code())
        .unwrap_or_default();
    if code == "22021" {
        return Some(
            Refusal::invalid("a name, note or command holds a NUL character").hint("Remove it"),
        );
    }
    // The classes: connection, rolled back, out of resources, shut down.
    let passing = ["08", "40", "53", "57"]
        .iter()
        .any(|class| code.starts_with(class));
    (passing
        || matches!(
            error,
            sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed
        ))
    .then(|| {
        Refusal::new(
            ErrorReason::Unavailable,
            "the coordinator's database is not available",
        )
        .hint("Try again; if it lasts, the coordinator's log has the cause")
    })
}

/// Without the line of Postgres's own source, which sqlx adds.
pub(crate) fn message_of(error: &sqlx::Error) -> String {
    error
        .as_database_error()
        .map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

pub(crate) fn unmigrated(error: MigrateError) -> anyhow::Error {
    match &error {
        MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _)
            if cause
                .as_database_error()
                .is_some_and(|cause| cause.code().as_deref() == Some("42501")) =>
        {
            Refusal::forbidden(format!("cannot make Relay's tables: {}", message_of(cause)))
                .hint(
                    "The role in --database-url must own the database: ALTER DATABASE name OWNER \
                     TO role",
                )
                .into()
        }
        _ => anyhow::Error::from(error).context("migrate the database"),
    }
}
