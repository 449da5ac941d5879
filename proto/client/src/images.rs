//! Sending and fetching the images of prompts.

use relay_proto::{MAX_MESSAGE_BYTES, v1::image_service_client::ImageServiceClient};

use crate::dial::Channel;

/// An image is larger than a message usually may be.
pub fn client(channel: Channel) -> ImageServiceClient<Channel> {
    ImageServiceClient::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES)
}
