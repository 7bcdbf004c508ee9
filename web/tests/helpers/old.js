/** Makes today's Chromium take the old browsers' page, and takes away some of what that page has to supply. */
export const passForOld = (pageOrContext) =>
  pageOrContext.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...query) => !String(query).includes("color-mix") && supports(...query);
    for (const name of ["at", "findLast", "toReversed", "toSorted", "with"]) delete Array.prototype[name];
    delete Element.prototype.replaceChildren;
  });
