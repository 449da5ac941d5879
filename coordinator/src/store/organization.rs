//! The organisation's time zone, policies and clock, and how its accounts want to be asked.

use jiff::tz::TimeZone;
use prost::Message;
use relay_proto::{
    ids::AccountId,
    v1::{CoverPolicy, GapKind},
};
use time::OffsetDateTime;

use super::{Db, decode, rota};
use crate::rules::roster::{Preferences, time_zone};

pub struct Organization {
    pub zone: TimeZone,
    /// Cover's clock.
    pub now: OffsetDateTime,
    /// In seconds, and only in a demo.
    pub demo_offset: Option<i64>,
}

pub async fn get(db: &mut Db) -> sqlx::Result<Organization> {
    let (zone, now, demo_offset): (String, _, _) = sqlx::query_as(
        "SELECT time_zone, cover_now(), CASE WHEN demo THEN demo_offset END FROM cluster",
    )
    .fetch_one(db)
    .await?;
    Ok(Organization {
        zone: time_zone(&zone).map_err(rota::unreadable)?,
        now,
        demo_offset,
    })
}

pub async fn set_time_zone(db: &mut Db, zone: &TimeZone) -> sqlx::Result<()> {
    sqlx::query("UPDATE cluster SET time_zone = $1")
        .bind(zone.iana_name().unwrap_or("UTC"))
        .execute(db)
        .await?;
    Ok(())
}

pub async fn advance_demo_clock(db: &mut Db, seconds: i64) -> sqlx::Result<()> {
    sqlx::query("UPDATE cluster SET demo_offset = demo_offset + $1")
        .bind(seconds)
        .execute(db)
        .await?;
    Ok(())
}

/// The newest version, unless the built-in one stands.
pub async fn policy(db: &mut Db, kind: GapKind) -> sqlx::Result<Option<CoverPolicy>> {
    sqlx::query_scalar("SELECT body FROM policies WHERE kind = $1 ORDER BY version DESC LIMIT 1")
        .bind(kind)
        .fetch_optional(db)
        .await?
        .map(decode)
        .transpose()
}

pub async fn add_policy(db: &mut Db, kind: GapKind, policy: &CoverPolicy) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO policies (kind, version, body) VALUES ($1, $2, $3)")
        .bind(kind)
        .bind(policy.version)
        .bind(policy.encode_to_vec())
        .execute(db)
        .await?;
    Ok(())
}

pub async fn lock_preferences(db: &mut Db, account: AccountId) -> sqlx::Result<Preferences> {
    rota::preferences(
        &sqlx::query("SELECT * FROM accounts WHERE id = $1 FOR NO KEY UPDATE")
            .bind(account)
            .fetch_one(db)
            .await?,
    )
}

pub async fn set_preferences(
    db: &mut Db,
    account: AccountId,
    it: &Preferences,
) -> sqlx::Result<()> {
    sqlx::query("UPDATE accounts SET email = $2, opted_in = $3, quiet_hours = $4, max_requests_per_week = $5, timezone = $6 WHERE id = $1")
        .bind(account).bind(&it.email).bind(it.opted_in).bind(it.quiet_hours.map(|hours| hours.to_string())).bind(it.max_requests_per_week).bind(it.zone_name())
        .execute(db).await?;
    Ok(())
}

/// The mail address of one account, or those of all the admins.
pub async fn addresses(db: &mut Db, account: Option<&str>) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar("SELECT DISTINCT email FROM accounts WHERE email IS NOT NULL AND NOT disabled AND coalesce(name = $1, admin) ORDER BY 1").bind(account).fetch_all(db).await
}
