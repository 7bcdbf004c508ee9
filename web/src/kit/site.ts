/** How browsers find each other. */
export interface GuestSettings {
  /** Allows Trystero's STUN servers, and its relays unless others are named. */
  public: boolean;
  relays?: string[];
  ice_servers?: { urls: string; username?: string; credential?: string }[];
}

/** What `sobremesa site` tells its page. */
export interface SiteSettings {
  version: string;
  /** Changes whenever any file of the site does. */
  edition: string;
  /** These are the paths of files, below the page's root. */
  games: string;
  worker: string;
  engine: string;
  tools: string;
  /** Absent if other devices cannot join. */
  guests?: GuestSettings;
}

const written = document.querySelector('meta[name="sobremesa-site"]')?.getAttribute("content");

/** Null unless the page is a static site's, with no server behind it. */
export const site: SiteSettings | null = written ? JSON.parse(written) : null;
