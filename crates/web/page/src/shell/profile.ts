// Whose games this tab shows. Its address says so, and every request repeats it, so no other tab can change that.

/** The profile's name, or nothing for the unnamed one. */
export const profile = (new URLSearchParams(location.search).get('profile') ?? '').trim().replace(/^default$/i, '');

/** The address of a route for this tab's profile. Every link to the server needs it. */
export function apiUrl(route: string): string {
  return profile ? `/api/@${encodeURIComponent(profile)}/${route}` : `/api/${route}`;
}

/** The address of a page of another profile. */
export function profileUrl(name: string, route: string): string {
  return `/${name ? `?profile=${encodeURIComponent(name)}` : ''}#/${route}`;
}
