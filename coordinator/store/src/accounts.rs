//! People and service accounts.

use jiff::Timestamp;
use relay_rules::{
    identity::{Account, AccountKind, GitIdentity},
    roster::Preferences,
};
use relay_types::ids::AccountId;
use uuid::Uuid;

use crate::{
    db::Db,
    page::{Page, Paged},
    people::PreferenceColumns,
};

pub(crate) struct AccountRow {
    pub id: AccountId,
    pub ordinal: i64,
    pub name: String,
    pub admin: bool,
    pub service: bool,
    pub joined: bool,
    pub disabled: bool,
    pub created_at: Timestamp,
}

/// Runs a statement whose last words are `SELECT` or `RETURNING`, followed by an account's columns
/// and the rest.
macro_rules! query_accounts {
    ($head:literal, $tail:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            AccountRow,
            $head + " id, ordinal, name, admin, service, joined, disabled, created_at " + $tail
            $(, $argument)*
        )
    };
}

impl From<AccountRow> for Account {
    fn from(row: AccountRow) -> Self {
        let kind = match row {
            AccountRow { admin: true, .. } => AccountKind::Admin,
            AccountRow { service: true, .. } => AccountKind::Service,
            _ => AccountKind::Member,
        };
        Self {
            id: row.id,
            name: row.name,
            kind,
            joined: row.joined,
            disabled: row.disabled,
            created_at: row.created_at,
        }
    }
}

/// Creates a person's account, or returns it if it has never logged in. That makes no admin a
/// member, unless they were disabled. `None` if the name is, or was, someone's.
pub async fn invite(db: &mut Db, name: &str, kind: AccountKind) -> sqlx::Result<Option<Account>> {
    let row = query_accounts!(
        "INSERT INTO accounts (id, name, admin) VALUES ($1, $2, $3)
         ON CONFLICT (name) DO UPDATE
         SET admin = $3 OR accounts.admin AND NOT accounts.disabled, disabled = false WHERE NOT accounts.joined
         RETURNING",
        "",
        Uuid::new_v4(),
        name,
        kind == AccountKind::Admin
    );
    Ok(row.fetch_optional(db).await?.map(Account::from))
}

/// `None` if the name is, or was, someone's. A service account is never asked to take anything
/// over.
pub async fn insert_service(db: &mut Db, name: &str) -> sqlx::Result<Option<Account>> {
    let row = query_accounts!(
        "INSERT INTO accounts (id, name, admin, service, joined, opted_in)
         VALUES ($1, $2, false, true, true, false) ON CONFLICT DO NOTHING RETURNING",
        "",
        Uuid::new_v4(),
        name
    );
    Ok(row.fetch_optional(db).await?.map(Account::from))
}

pub async fn find(db: &mut Db, name: &str) -> sqlx::Result<Option<Account>> {
    let row = query_accounts!("SELECT", "FROM accounts WHERE name = $1", name);
    Ok(row.fetch_optional(db).await?.map(Account::from))
}

/// Locks the account against being disabled. `None` if it is disabled already.
pub async fn lock_enabled(db: &mut Db, id: AccountId) -> sqlx::Result<Option<Account>> {
    let row = query_accounts!(
        "SELECT",
        "FROM accounts WHERE id = $1 AND NOT disabled FOR SHARE",
        id.0
    );
    Ok(row.fetch_optional(db).await?.map(Account::from))
}

/// Logs the account in. Only a recovery invite can be good while it is disabled, and that enables
/// it.
pub async fn join(db: &mut Db, id: AccountId) -> sqlx::Result<Account> {
    let row = query_accounts!(
        "UPDATE accounts SET joined = true, disabled = false WHERE id = $1 RETURNING",
        "",
        id.0
    );
    Ok(row.fetch_one(db).await?.into())
}

pub async fn list(db: &mut Db, page: Page) -> sqlx::Result<Paged<Account>> {
    let rows = query_accounts!(
        "SELECT",
        "FROM accounts WHERE ordinal > $1 ORDER BY ordinal LIMIT $2",
        page.after,
        page.limit()
    );
    page.finish(
        rows.fetch_all(db).await?,
        |row| row.ordinal,
        |row| Ok(row.into()),
    )
}

/// Locked against a change of address, which voids the links that were mailed before it.
pub async fn admins_with_address(db: &mut Db, email: &str) -> sqlx::Result<Vec<Account>> {
    let rows = query_accounts!(
        "SELECT",
        "FROM accounts WHERE email = $1 AND admin AND NOT disabled FOR SHARE",
        email
    );
    rows.map(Account::from).fetch_all(db).await
}

/// The admins who have logged in, locked so that two of them cannot disable each other.
pub async fn lock_admins(db: &mut Db) -> sqlx::Result<Vec<AccountId>> {
    sqlx::query!(
        "SELECT id FROM accounts WHERE admin AND joined AND NOT disabled
         ORDER BY id FOR NO KEY UPDATE"
    )
    .map(|row| AccountId(row.id))
    .fetch_all(db)
    .await
}

pub async fn set_kind(db: &mut Db, id: AccountId, kind: AccountKind) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE accounts SET admin = $2 WHERE id = $1",
        id.0,
        kind == AccountKind::Admin
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Ends the account's devices, invites, workers, roles and grants.
pub async fn disable(db: &mut Db, id: AccountId) -> sqlx::Result<()> {
    // This is a statement of its own, so that the next sees the device of a login that this one had
    // to wait for.
    sqlx::query!("UPDATE accounts SET disabled = true WHERE id = $1", id.0)
        .execute(&mut *db)
        .await?;
    sqlx::query!(
        "WITH devices AS (
             UPDATE devices SET revoked_at = now() WHERE account = $1 AND revoked_at IS NULL
         ), invites AS (
             UPDATE invites SET revoked_at = now() WHERE account = $1 AND revoked_at IS NULL
         ), workers AS (
             UPDATE workers SET removed_at = now() WHERE owner = $1 AND removed_at IS NULL
         )
         DELETE FROM members WHERE account = $1",
        id.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn lock_preferences(db: &mut Db, id: AccountId) -> sqlx::Result<Preferences> {
    sqlx::query_as!(
        PreferenceColumns,
        "SELECT email, opted_in, quiet_hours, max_requests_per_week, timezone
         FROM accounts WHERE id = $1 FOR NO KEY UPDATE",
        id.0
    )
    .fetch_one(db)
    .await?
    .read()
}

pub async fn set_preferences(
    db: &mut Db,
    id: AccountId,
    preferences: &Preferences,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE accounts
         SET email = $2, opted_in = $3, quiet_hours = $4, max_requests_per_week = $5, timezone = $6
         WHERE id = $1",
        id.0,
        preferences.email,
        preferences.opted_in,
        preferences.quiet_hours.map(|hours| hours.to_string()),
        preferences.max_requests_per_week,
        preferences.zone_name()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The mail address of one account, or with no name those of all the admins.
pub async fn addresses(db: &mut Db, account: Option<&str>) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar!(
        r#"SELECT DISTINCT email AS "email!" FROM accounts
           WHERE email IS NOT NULL AND NOT disabled AND coalesce(name = $1, admin) ORDER BY 1"#,
        account
    )
    .fetch_all(db)
    .await
}

/// The one that they have given, or else its stand-in.
pub async fn git_identity(db: &mut Db, id: AccountId) -> sqlx::Result<GitIdentity> {
    let row = sqlx::query!(
        "SELECT name, git_name, git_email FROM accounts WHERE id = $1",
        id.0
    )
    .fetch_one(db)
    .await?;
    Ok(read_git_identity(row.git_name, row.git_email)
        .unwrap_or_else(|| GitIdentity::stand_in(&row.name)))
}

pub async fn set_git_identity(
    db: &mut Db,
    id: AccountId,
    identity: &GitIdentity,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE accounts SET git_name = $2, git_email = $3
         WHERE id = $1 AND (git_name, git_email) IS DISTINCT FROM ($2, $3)",
        id.0,
        identity.name,
        identity.email
    )
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) fn read_git_identity(
    name: Option<String>,
    email: Option<String>,
) -> Option<GitIdentity> {
    Some(GitIdentity {
        name: name?,
        email: email?,
    })
}
