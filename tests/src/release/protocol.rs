//! The protocol that a coordinator serves by reflection, a line for each method, field and value.

use std::collections::{BTreeMap, BTreeSet};

use prost::Message;
use prost_reflect::{DescriptorPool, FieldDescriptor, Kind, MethodDescriptor};
use prost_types::FileDescriptorProto;
use tonic_reflection::pb::v1::{
    ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
    server_reflection_request::MessageRequest, server_reflection_response::MessageResponse,
};

use crate::{
    person::Person,
    runtime::{block_on, reply},
};

pub fn describe(person: &Person) -> BTreeSet<String> {
    let pool = served_descriptors(person);
    let mut facts = BTreeSet::new();
    for service in pool.services() {
        facts.extend(service.methods().map(|method| describe_method(&method)));
    }
    for message in pool.all_messages() {
        facts.extend(message.fields().map(|field| describe_field(&field)));
    }
    for enumeration in pool.all_enums() {
        let name = enumeration.full_name();
        let values = enumeration.values();
        facts.extend(values.map(|value| format!("{name}.{} = {}", value.name(), value.number())));
    }
    facts.retain(|fact| !fact.starts_with("google."));
    facts
}

fn describe_method(method: &MethodDescriptor) -> String {
    let up = if method.is_client_streaming() {
        "stream "
    } else {
        ""
    };
    let down = if method.is_server_streaming() {
        "stream "
    } else {
        ""
    };
    format!(
        "{}({up}{}) returns ({down}{})",
        method.full_name(),
        method.input().name(),
        method.output().name()
    )
}

fn describe_field(field: &FieldDescriptor) -> String {
    let kind = match field.kind() {
        Kind::Message(message) => message.full_name().to_owned(),
        Kind::Enum(enumeration) => enumeration.full_name().to_owned(),
        scalar => format!("{scalar:?}"),
    };
    let label = match field.containing_oneof() {
        Some(oneof) if oneof.is_synthetic() => "optional ".to_owned(),
        Some(oneof) => format!("oneof {} ", oneof.name()),
        None if field.is_list() || field.is_map() => "repeated ".to_owned(),
        None => String::new(),
    };
    format!("{} = {}: {label}{kind}", field.full_name(), field.number())
}

/// The file of each listed service, and every file that those import.
fn served_descriptors(person: &Person) -> DescriptorPool {
    let listing = reflect(person, MessageRequest::ListServices(String::new()));
    let MessageResponse::ListServicesResponse(listing) = listing else {
        panic!("reflection lists no services: {listing:?}")
    };
    let services = listing.service.into_iter().map(|service| service.name);
    let mut wanted: Vec<_> = services.map(MessageRequest::FileContainingSymbol).collect();
    let mut files = BTreeMap::new();
    while let Some(request) = wanted.pop() {
        let response = reflect(person, request);
        let MessageResponse::FileDescriptorResponse(response) = response else {
            panic!("reflection lacks a file: {response:?}")
        };
        for bytes in response.file_descriptor_proto {
            let file = FileDescriptorProto::decode(bytes.as_slice()).unwrap();
            let imports = file.dependency.clone();
            if files.insert(file.name().to_owned(), file).is_none() {
                wanted.extend(imports.into_iter().map(MessageRequest::FileByFilename));
            }
        }
    }
    let mut pool = DescriptorPool::new();
    pool.add_file_descriptor_protos(files.into_values())
        .unwrap();
    pool
}

fn reflect(person: &Person, request: MessageRequest) -> MessageResponse {
    let request = ServerReflectionRequest {
        host: String::new(),
        message_request: Some(request),
    };
    let mut client = ServerReflectionClient::new(person.channel());
    let mut responses = reply(client.server_reflection_info(tokio_stream::once(request))).unwrap();
    let response = block_on(responses.message()).unwrap().unwrap();
    response.message_response.unwrap()
}
