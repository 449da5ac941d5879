//! The organisation's name, time zone, policies and clock.

use jiff::{Timestamp, tz::TimeZone};
use relay_rules::{
    cover::{GapKind, policy::CoverPolicy},
    roster::time_zone,
};

use crate::{
    columns::{decode, encode, unreadable},
    db::Db,
};

#[derive(Clone)]
pub struct Organization {
    /// Empty if it has not been given.
    pub name: String,
    pub zone: TimeZone,
    /// Cover's clock.
    pub now: Timestamp,
    /// How many seconds a demo's clock is ahead. `None` outside a demo.
    pub demo_offset: Option<i64>,
}

impl Organization {
    pub fn zone_name(&self) -> &str {
        name_of(&self.zone)
    }
}

pub async fn get(db: &mut Db) -> sqlx::Result<Organization> {
    let row = sqlx::query!(
        r#"SELECT organization, time_zone, demo, demo_offset, cover_now() AS "now!" FROM cluster"#
    )
    .fetch_one(db)
    .await?;
    Ok(Organization {
        name: row.organization,
        zone: time_zone(&row.time_zone).map_err(unreadable)?,
        now: row.now.0,
        demo_offset: row.demo.then_some(row.demo_offset),
    })
}

pub async fn set_name(db: &mut Db, name: &str) -> sqlx::Result<()> {
    sqlx::query!("UPDATE cluster SET organization = $1", name)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_time_zone(db: &mut Db, zone: &TimeZone) -> sqlx::Result<()> {
    sqlx::query!("UPDATE cluster SET time_zone = $1", name_of(zone))
        .execute(db)
        .await?;
    Ok(())
}

pub async fn advance_demo_clock(db: &mut Db, seconds: i64) -> sqlx::Result<()> {
    sqlx::query!("UPDATE cluster SET demo_offset = demo_offset + $1", seconds)
        .execute(db)
        .await?;
    Ok(())
}

/// The newest version. `None` while the built-in one stands.
pub async fn policy(db: &mut Db, kind: GapKind) -> sqlx::Result<Option<CoverPolicy>> {
    sqlx::query!(
        "SELECT body FROM policies WHERE kind = $1 ORDER BY version DESC LIMIT 1",
        kind.to_string()
    )
    .try_map(|row| decode(&row.body))
    .fetch_optional(db)
    .await
}

pub async fn add_policy(db: &mut Db, kind: GapKind, policy: &CoverPolicy) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO policies (kind, version, body) VALUES ($1, $2, $3)",
        kind.to_string(),
        policy.version,
        encode(policy)
    )
    .execute(db)
    .await?;
    Ok(())
}

fn name_of(zone: &TimeZone) -> &str {
    zone.iana_name().unwrap_or("UTC")
}
