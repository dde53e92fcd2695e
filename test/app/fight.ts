import { labelOf, textOf } from './find';

export const boardOf = (app) => app.in('group', 'Fight');
export const turnOn = (app) => textOf(app.one('status', 'Turn'));
/** What a fighter's button says, after their name. */
export const cardOf = (app, name) =>
  labelOf(boardOf(app).one('button', new RegExp(`^${name}[^,]*,`))).replace(/^[^,]*, /, '');
export const aimAt = (app, ...names) => boardOf(app).tap(...names.map((name) => new RegExp(`^${name}[^,]*,`)));
