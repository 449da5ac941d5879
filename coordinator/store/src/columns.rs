//! How the domain's values are bound to and read from columns.
//!
//! An id is bound as `id.0` and read with `into`. An enum or a Git id is bound as text and read
//! with [`parse`]. A time is bound as [`Time`] and read with `.0`.

use std::{error::Error, str::FromStr};

use jiff::Timestamp;
use relay_rules::identity::Person;
use relay_wire::{FromWire, ToWire};
use sqlx::{
    Decode, Encode, Postgres, Type,
    encode::IsNull,
    error::BoxDynError,
    postgres::{PgArgumentBuffer, PgHasArrayType, PgTypeInfo, PgValueRef, types::Oid},
};
use uuid::Uuid;

/// Postgres counts microseconds from the start of the year 2000.
const POSTGRES_EPOCH_MICROSECONDS: i64 = 946_684_800_000_000;
const TIMESTAMPTZ: Oid = Oid(1184);
const TIMESTAMPTZ_ARRAY: Oid = Oid(1185);

/// A `timestamptz`, which `sqlx.toml` has the query macros use.
#[derive(Clone, Copy, Debug)]
pub struct Time(pub Timestamp);

impl From<Time> for Timestamp {
    fn from(time: Time) -> Self {
        time.0
    }
}

impl Type<Postgres> for Time {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_oid(TIMESTAMPTZ)
    }
}

impl PgHasArrayType for Time {
    fn array_type_info() -> PgTypeInfo {
        PgTypeInfo::with_oid(TIMESTAMPTZ_ARRAY)
    }
}

impl Encode<'_, Postgres> for Time {
    fn encode_by_ref(&self, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        let microseconds = self.0.as_microsecond() - POSTGRES_EPOCH_MICROSECONDS;
        <i64 as Encode<Postgres>>::encode(microseconds, buffer)
    }
}

impl<'r> Decode<'r, Postgres> for Time {
    fn decode(value: PgValueRef<'r>) -> Result<Self, BoxDynError> {
        let microseconds = <i64 as Decode<Postgres>>::decode(value)?;
        let since_unix_epoch = microseconds.saturating_add(POSTGRES_EPOCH_MICROSECONDS);
        Ok(Self(Timestamp::from_microsecond(since_unix_epoch)?))
    }
}

/// Reads an enum or a Git id from a text column.
pub fn parse<T>(text: &str) -> sqlx::Result<T>
where
    T: FromStr<Err: Error + Send + Sync + 'static>,
{
    text.parse().map_err(unreadable)
}

pub fn parse_optional<T>(text: Option<String>) -> sqlx::Result<Option<T>>
where
    T: FromStr<Err: Error + Send + Sync + 'static>,
{
    text.as_deref().map(parse).transpose()
}

/// A value as the protocol's message for it, for a `bytea` column.
pub fn encode(value: &impl ToWire<Wire: prost::Message>) -> Vec<u8> {
    prost::Message::encode_to_vec(&value.to_wire())
}

pub fn decode<T: FromWire<Wire: prost::Message + Default>>(bytes: &[u8]) -> sqlx::Result<T> {
    let message = prost::Message::decode(bytes).map_err(unreadable)?;
    T::from_wire(message).map_err(unreadable)
}

pub fn decode_all<T: FromWire<Wire: prost::Message + Default>>(
    all: &[Vec<u8>],
) -> sqlx::Result<Vec<T>> {
    all.iter().map(|bytes| decode(bytes)).collect()
}

pub fn decode_optional<T: FromWire<Wire: prost::Message + Default>>(
    bytes: Option<&[u8]>,
) -> sqlx::Result<Option<T>> {
    bytes.map(decode).transpose()
}

/// A column that the row's other columns say is set.
pub fn present<T>(value: Option<T>, column: &str) -> sqlx::Result<T> {
    value.ok_or_else(|| unreadable(format!("the column {column} is null")))
}

pub fn person(id: Uuid, name: String) -> Person {
    Person {
        id: id.into(),
        name,
    }
}

/// The error for a row that holds what no release of Relay writes.
pub fn unreadable(error: impl Into<BoxDynError>) -> sqlx::Error {
    sqlx::Error::Decode(error.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scratch::ScratchDatabase;

    #[tokio::test]
    async fn a_time_means_the_same_to_postgres() {
        let database = ScratchDatabase::start().await.unwrap();
        let mut db = database.store.connection().await.unwrap();
        let time: Timestamp = "2026-03-01T12:30:00.000123Z".parse().unwrap();
        let row = sqlx::query!(
            r#"SELECT $1::timestamptz = '2026-03-01 12:30:00.000123+00' AS "same!",
               $1 + interval '1 hour' AS "later!""#,
            Time(time),
        )
        .fetch_one(&mut *db)
        .await
        .unwrap();
        assert!(row.same);
        assert_eq!(row.later.0.to_string(), "2026-03-01T13:30:00.000123Z");
    }
}
