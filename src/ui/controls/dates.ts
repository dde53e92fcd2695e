export const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
export const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
