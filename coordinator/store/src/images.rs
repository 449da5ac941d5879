//! The bytes of prompts' images. An image is staged, and then kept for a prompt or swept.

use relay_rules::events::Image;
use relay_types::ids::ProjectId;

use crate::db::Db;

pub struct ImageContent {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

/// An image that the project keeps already stays kept.
pub async fn stage(
    db: &mut Db,
    project: ProjectId,
    image: &Image,
    bytes: &[u8],
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO images (project, id, media_type, size, bytes, discard_at)
         VALUES ($1, $2, $3, $4, $5, now() + interval '1 day')
         ON CONFLICT (project, id) DO UPDATE SET discard_at = excluded.discard_at
         WHERE images.discard_at IS NOT NULL",
        project.0,
        image.id,
        image.media_type,
        image.size_bytes,
        bytes
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Whether the project has the image just as it is described. It is then not swept before the
/// transaction ends.
pub async fn holds(db: &mut Db, project: ProjectId, image: &Image) -> sqlx::Result<bool> {
    let found = sqlx::query_scalar!(
        "SELECT id FROM images WHERE project = $1 AND id = $2 AND media_type = $3 AND size = $4
         FOR KEY SHARE",
        project.0,
        image.id,
        image.media_type,
        image.size_bytes
    );
    Ok(found.fetch_optional(db).await?.is_some())
}

pub async fn keep(db: &mut Db, project: ProjectId, images: &[&Image]) -> sqlx::Result<()> {
    if images.is_empty() {
        return Ok(());
    }
    let ids: Vec<_> = images.iter().map(|image| image.id.clone()).collect();
    sqlx::query!(
        "UPDATE images SET discard_at = NULL
         WHERE project = $1 AND id = ANY ($2) AND discard_at IS NOT NULL",
        project.0,
        &ids
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn content(
    db: &mut Db,
    project: ProjectId,
    id: &str,
) -> sqlx::Result<Option<ImageContent>> {
    sqlx::query_as!(
        ImageContent,
        "SELECT media_type, bytes FROM images WHERE project = $1 AND id = $2",
        project.0,
        id
    )
    .fetch_optional(db)
    .await
}

/// They go for every conversation of the project, since each would show the same secret.
pub async fn erase(db: &mut Db, project: ProjectId, ids: &[String]) -> sqlx::Result<()> {
    sqlx::query!(
        "DELETE FROM images WHERE project = $1 AND id = ANY ($2)",
        project.0,
        ids
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn sweep(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query!(
        "DELETE FROM images WHERE (project, id) IN (
             SELECT project, id FROM images WHERE discard_at < now() FOR UPDATE SKIP LOCKED)"
    )
    .execute(db)
    .await?;
    Ok(())
}
