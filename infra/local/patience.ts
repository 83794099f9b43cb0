/**
 * The store's own time limit is meant for a Lambda beside the table. A laptop may be across the world from it, and the
 * local server's calls wait in line behind every player's, where giving up and trying again only lengthens the line.
 */
export const PATIENT = { requestHandler: { requestTimeout: 15_000, throwOnRequestTimeout: true } };
