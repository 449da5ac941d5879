//! The links in mail. A link's text is its id and a signature, so a row alone is no use to anyone.

use relay_rules::cover::links::Link;
use relay_types::ids::{GapId, LinkId, OfferId};

use crate::{
    columns::{Time, parse},
    db::Db,
};

pub async fn insert(db: &mut Db, link: &Link) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO links (id, purpose, person, gap, offer, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        link.id.0,
        link.purpose.to_string(),
        link.person,
        link.gap.map(|gap| gap.0),
        link.offer.map(|offer| offer.0),
        Time(link.expires_at)
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn get(db: &mut Db, id: LinkId) -> sqlx::Result<Option<Link>> {
    sqlx::query!(
        "SELECT purpose, person, gap, offer, expires_at, spent FROM links WHERE id = $1",
        id.0
    )
    .try_map(|row| {
        Ok(Link {
            id,
            purpose: parse(&row.purpose)?,
            person: row.person,
            gap: row.gap.map(GapId),
            offer: row.offer.map(OfferId),
            expires_at: row.expires_at.0,
            spent: row.spent,
        })
    })
    .fetch_optional(db)
    .await
}

pub async fn spend(db: &mut Db, id: LinkId) -> sqlx::Result<()> {
    sqlx::query!("UPDATE links SET spent = true WHERE id = $1", id.0)
        .execute(db)
        .await?;
    Ok(())
}
