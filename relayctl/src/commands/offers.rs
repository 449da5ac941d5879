use relay_proto::{ids::short, text::one_line, v1};

use crate::{
    client::{Client, all_pages},
    output::{Output, relative, say},
};

pub async fn run(client: &Client, out: Output) -> anyhow::Result<()> {
    let offers = all_pages!(
        client.conversations().list_offers,
        v1::ListOffersRequest::default(),
        offers
    )?;
    out.list(
        &offers,
        "No offers are pending.",
        ["CONV", "FROM", "TO", "EXPIRES", "OFFER", "NOTE"],
        |offer| {
            [
                short(&offer.conversation),
                offer.from.clone(),
                offer.to.clone(),
                relative(offer.expires_at),
                offer.offer.clone(),
                one_line(&offer.note, 50),
            ]
        },
    )?;
    match offers
        .iter()
        .find(|offer| offer.to == client.me && !out.json)
    {
        Some(offer) => say(format!(
            "\nRead one, and see how to answer, with: relayctl show {}",
            short(&offer.conversation)
        )),
        None => Ok(()),
    }
}
