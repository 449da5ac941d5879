use relay_proto::{ids::AccountId, v1};
use sqlx::FromRow;
use time::OffsetDateTime;

use super::{Db, Page, Paged};
use crate::rules::{Person, timestamp};

#[derive(Clone, Debug, FromRow)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub admin: bool,
    pub joined: bool,
    pub disabled: bool,
    pub service: bool,
    pub created_at: OffsetDateTime,
}

impl Account {
    pub fn person(&self) -> Person {
        Person {
            id: self.id,
            name: self.name.clone(),
        }
    }
}

impl From<Account> for v1::Account {
    fn from(account: Account) -> Self {
        Self {
            name: account.name,
            admin: account.admin,
            joined: account.joined,
            disabled: account.disabled,
            service: account.service,
            created_at: Some(timestamp(account.created_at)),
        }
    }
}

/// Creates the account, or returns it if it has never logged in. `None` if the name is, or was, someone's.
pub async fn invite(db: &mut Db, name: &str, admin: bool) -> sqlx::Result<Option<Account>> {
    sqlx::query_as(
        "INSERT INTO accounts (id, name, admin) VALUES ($1, $2, $3)
         ON CONFLICT (name) DO UPDATE SET admin = $3, disabled = false WHERE NOT accounts.joined RETURNING *",
    )
    .bind(AccountId::random())
    .bind(name)
    .bind(admin)
    .fetch_optional(db)
    .await
}

/// `None` if the name is, or was, someone's. It is never asked to take anything over.
pub async fn insert_service(db: &mut Db, name: &str) -> sqlx::Result<Option<Account>> {
    sqlx::query_as("INSERT INTO accounts (id, name, admin, service, joined, opted_in) VALUES ($1, $2, false, true, true, false) ON CONFLICT DO NOTHING RETURNING *")
        .bind(AccountId::random()).bind(name).fetch_optional(db).await
}

pub async fn find(db: &mut Db, name: &str) -> sqlx::Result<Option<Account>> {
    sqlx::query_as("SELECT * FROM accounts WHERE name = $1")
        .bind(name)
        .fetch_optional(db)
        .await
}

/// Logs the account in. Only a recovery invite can be good while it is disabled, and that enables it.
pub async fn join(db: &mut Db, id: AccountId) -> sqlx::Result<Account> {
    sqlx::query_as("UPDATE accounts SET joined = true, disabled = false WHERE id = $1 RETURNING *")
        .bind(id)
        .fetch_one(db)
        .await
}

pub async fn list(db: &mut Db, page: Page) -> sqlx::Result<Paged<v1::Account>> {
    let rows = sqlx::query("SELECT * FROM accounts WHERE ordinal > $1 ORDER BY ordinal LIMIT $2")
        .bind(page.after)
        .bind(page.limit())
        .fetch_all(db)
        .await?;
    page.cut(rows, |row| Ok(Account::from_row(row)?.into()))
}

/// The admins who have logged in, locked so that two of them cannot disable each other.
pub async fn lock_admins(db: &mut Db) -> sqlx::Result<Vec<AccountId>> {
    sqlx::query_scalar("SELECT id FROM accounts WHERE admin AND joined AND NOT disabled ORDER BY id FOR NO KEY UPDATE")
        .fetch_all(db)
        .await
}

/// Ends the account's devices, invites, workers, roles and grants.
pub async fn disable(db: &mut Db, id: AccountId) -> sqlx::Result<()> {
    // In a statement of its own, so that the next sees the device of a login that this one had to wait for.
    sqlx::query("UPDATE accounts SET disabled = true WHERE id = $1")
        .bind(id)
        .execute(&mut *db)
        .await?;
    sqlx::query(
        "WITH devices AS (UPDATE devices SET revoked_at = now() WHERE account = $1 AND revoked_at IS NULL),
              invites AS (UPDATE invites SET revoked_at = now() WHERE account = $1 AND revoked_at IS NULL),
              workers AS (UPDATE workers SET removed_at = now() WHERE owner = $1 AND removed_at IS NULL)
         DELETE FROM members WHERE account = $1",
    )
    .bind(id)
    .execute(db)
    .await?;
    Ok(())
}
