/** Where phone.css lays the page out. */
export const phone = matchMedia("(max-width: 56rem), (max-height: 30rem)");

/** The least width of what a finger is to hit, in pixels, with one to spare for rounding. */
export const fingerWidth = 45;
