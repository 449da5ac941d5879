//! The links in mail. A link's text is its id and a signature, so a row alone is no use to anyone.

use relay_rules::cover::links::Link;
use relay_types::ids::{GapId, LinkId, OfferId};

use crate::{
    columns::{Time, parse},
    db::Db,
};

/// Writing one again makes it last as long as it now says.
pub async fn insert(db: &mut Db, link: &Link) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO links (id, purpose, person, gap, offer, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO UPDATE SET expires_at = $6, replaced = false",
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
        "SELECT purpose, person, gap, offer, expires_at, spent, replaced FROM links WHERE id = $1",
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
            replaced: row.replaced,
        })
    })
    .fetch_optional(db)
    .await
}

/// The person's newest request for each coming shift, unless they have answered it.
pub async fn unanswered(db: &mut Db, person: &str) -> sqlx::Result<Vec<LinkId>> {
    sqlx::query!(
        r#"SELECT id AS "id!" FROM (
               SELECT DISTINCT ON (s.id) l.id, l.spent, s.starts_at
               FROM links l JOIN offers o ON o.id = l.offer
                    JOIN gaps g ON g.id = l.gap JOIN shifts s ON s.id = g.shift
               WHERE l.person = $1 AND NOT l.replaced AND s.ends_at > (SELECT cover_now())
               ORDER BY s.id, o.ordinal DESC
           ) newest WHERE NOT spent ORDER BY starts_at"#,
        person
    )
    .map(|row| LinkId(row.id))
    .fetch_all(db)
    .await
}

/// Ends every link of these people on the rota. An account of the same name keeps its own.
pub async fn replace_for_people(db: &mut Db, people: &[String]) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE links SET replaced = true
         WHERE person = ANY ($1) AND purpose NOT IN ('conversation', 'rota_calendar')",
        people
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn replace_rota_calendars(db: &mut Db, account: &str) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE links SET replaced = true WHERE person = $1 AND purpose = 'rota_calendar'",
        account
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn spend(db: &mut Db, id: LinkId) -> sqlx::Result<()> {
    sqlx::query!("UPDATE links SET spent = true WHERE id = $1", id.0)
        .execute(db)
        .await?;
    Ok(())
}
