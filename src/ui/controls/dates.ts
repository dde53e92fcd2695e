// A page's first date format takes long to build, so none is built until a date is shown.
export const dayOf = (at: number): string => new Date(at).toLocaleString(undefined, { dateStyle: 'medium' });

export const timeOf = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
