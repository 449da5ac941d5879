use relay_proto::ids::LinkId;

use super::Db;
use crate::rules::cover::links::Link;

pub async fn insert(db: &mut Db, link: &Link) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO links (id, purpose, person, gap, offer, expires_at) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING")
        .bind(link.id).bind(link.purpose).bind(&link.person).bind(link.gap).bind(link.offer).bind(link.expires_at).execute(db).await?;
    Ok(())
}

pub async fn get(db: &mut Db, id: LinkId) -> sqlx::Result<Option<Link>> {
    sqlx::query_as("SELECT * FROM links WHERE id = $1")
        .bind(id)
        .fetch_optional(db)
        .await
}

pub async fn spend(db: &mut Db, id: LinkId) -> sqlx::Result<()> {
    sqlx::query("UPDATE links SET spent = true WHERE id = $1")
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}
