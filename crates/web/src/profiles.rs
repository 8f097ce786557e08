//! The list of profiles, and changes to it.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
use ferz_locale::message;
use ferz_store::profile::{LONGEST_NAME, ProfileError, Profiles};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::failure::{Answer, Failure};
use crate::site::Site;

pub(crate) const ROUTE: &str = "/api/profiles";

pub(crate) fn routes() -> Router<Arc<Site>> {
    Router::new().route(ROUTE, get(list).post(change))
}

#[derive(Serialize, TS)]
pub(crate) struct ProfileList {
    /// Without the unnamed one.
    names: Vec<String>,
    removed: Vec<String>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ProfileChange {
    Add(String),
    Rename(String, String),
    Remove(String),
    Restore(String),
}

pub(crate) fn failure(error: ProfileError) -> Failure {
    match error {
        ProfileError::Unknown(name) | ProfileError::NotRemoved(name) => {
            Failure::missing(message!("profile-unknown", name = name))
        }
        ProfileError::Taken(name) => Failure::new(message!("profile-taken", name = name)),
        ProfileError::BadName(_) => Failure::new(message!("profile-bad-name", most = LONGEST_NAME)),
        ProfileError::Io { .. } => Failure::new(message!("error-store-unreachable")),
        _ => Failure::new(message!("error-not-understood")),
    }
}

fn listed(profiles: &Profiles) -> Json<ProfileList> {
    let names = profiles.all().iter().filter_map(|profile| profile.name().map(String::from)).collect();
    Json(ProfileList { names, removed: profiles.removed() })
}

async fn list(State(site): State<Arc<Site>>) -> Json<ProfileList> {
    listed(&site.commons.profiles)
}

async fn change(
    State(site): State<Arc<Site>>,
    Json(change): Json<ProfileChange>,
) -> Answer<Json<ProfileList>> {
    let profiles = &site.commons.profiles;
    if let ProfileChange::Rename(name, _) | ProfileChange::Remove(name) = &change
        && let Some(profile) = profiles.find(name).ok().filter(|profile| profile.name().is_some())
    {
        if let ProfileChange::Rename(_, new_name) = &change {
            profiles.renamed(name, new_name).map_err(failure)?;
        }
        site.vacate(&profile).await;
    }
    // A request that comes twice finds its work done.
    let exists = |name| profiles.find(name).is_ok();
    match &change {
        ProfileChange::Add(name) => profiles.add(name).map(drop),
        ProfileChange::Rename(name, new_name) if !exists(name) && exists(new_name) => Ok(()),
        ProfileChange::Rename(name, new_name) => profiles.rename(name, new_name).map(drop),
        ProfileChange::Remove(name) if !exists(name) => Ok(()),
        ProfileChange::Remove(name) => profiles.remove(name),
        ProfileChange::Restore(name) if exists(name) && !profiles.removed().contains(name) => Ok(()),
        ProfileChange::Restore(name) => profiles.restore(name).map(drop),
    }
    .map_err(failure)?;
    Ok(listed(profiles))
}
