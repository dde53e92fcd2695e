export { resolveAction } from './cards/action';
export { actionOdds } from './cards/odds';
export { testOdds } from './dice/odds';
export { rollTest } from './dice/roll';
export { attackOdds } from './dice/attack-odds';
