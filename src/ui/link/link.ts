export { InviteDialog } from './InviteDialog';
export { Join } from './Join';
export { Requests } from './Requests';
