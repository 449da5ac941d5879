//! The protocol's codec. It bounds the entries of a request before any is built: a few megabytes
//! of empty events would otherwise become a gigabyte of structs. prost bounds the depth.

use std::marker::PhantomData;

use prost::{
    Message, Name,
    bytes::Buf,
    encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field},
};
use prost_reflect::{Kind, MessageDescriptor};
use tonic::{
    Status,
    codec::{self, BufferSettings, DecodeBuf},
};
use tonic_prost::ProstEncoder;

use crate::{Refusal, json::POOL, v1::ErrorReason};

/// The entries of all of a request's lists, together.
pub const MAX_ENTRIES: usize = 100_000;
/// Most messages are small, and an idle worker's stream keeps its buffers.
const BUFFER_BYTES: usize = 1 << 10;
const YIELD_BYTES: usize = 32 << 10;

pub struct Codec<Out, In>(PhantomData<(Out, In)>);

pub struct Decoder<In>(PhantomData<In>);

impl<Out, In> Default for Codec<Out, In> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<Out: Message + 'static, In: Name + Default + 'static> codec::Codec for Codec<Out, In> {
    type Encode = Out;
    type Decode = In;
    type Encoder = ProstEncoder<Out>;
    type Decoder = Decoder<In>;

    fn encoder(&mut self) -> Self::Encoder {
        ProstEncoder::new(BufferSettings::new(BUFFER_BYTES, YIELD_BYTES))
    }

    fn decoder(&mut self) -> Self::Decoder {
        Decoder(PhantomData)
    }
}

impl<In: Name + Default> codec::Decoder for Decoder<In> {
    type Item = In;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<In>, Status> {
        let bytes = buffer.copy_to_bytes(buffer.remaining());
        // An entry takes two bytes at the least.
        if In::NAME.ends_with("Request") && bytes.len() > MAX_ENTRIES * 2 {
            require_few_entries(&In::full_name(), &bytes)?;
        }
        let message = In::decode(bytes).map_err(|error| Status::internal(error.to_string()))?;
        Ok(Some(message))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, YIELD_BYTES)
    }
}

fn require_few_entries(name: &str, bytes: &[u8]) -> Result<(), Refusal> {
    let message = POOL.get_message_by_name(name);
    if message.is_none_or(|message| count_entries(message, bytes) <= MAX_ENTRIES) {
        return Ok(());
    }
    let fault = format!("a request's lists can have {MAX_ENTRIES} entries in all");
    Err(Refusal::new(ErrorReason::LimitExceeded, fault).hint("Send it in several calls"))
}

/// It stops past the limit, and where decoding will fail.
fn count_entries(message: MessageDescriptor, bytes: &[u8]) -> usize {
    let mut count = 0;
    // What is left of each message that has been entered.
    let mut open = vec![(message, bytes)];
    while let Some((message, rest)) = open.last_mut().filter(|_| count <= MAX_ENTRIES) {
        let Some((number, content)) = next_field(rest) else {
            open.pop();
            continue;
        };
        let Some(field) = message.get_field(number) else {
            continue;
        };
        count += usize::from(field.is_list() || field.is_map());
        if let Kind::Message(inner) = field.kind() {
            open.push((inner, content));
        }
    }
    count
}

/// Its number, with its bytes if it has a length.
fn next_field<'a>(rest: &mut &'a [u8]) -> Option<(u32, &'a [u8])> {
    let (number, wire_type) = decode_key(rest).ok()?;
    if wire_type != WireType::LengthDelimited {
        skip_field(wire_type, number, rest, DecodeContext::default()).ok()?;
        return Some((number, &[]));
    }
    let length = decode_varint(rest).ok()?.try_into().ok()?;
    Some((number, rest.split_off(..length)?))
}
