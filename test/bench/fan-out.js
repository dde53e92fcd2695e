// The baseline for a linked table: a bare socket.io server that sends each message on to everyone else.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const server = createServer().listen(0, '127.0.0.1', () =>
  console.log(`ready at http://127.0.0.1:${server.address().port}`),
);
new Server(server, { transports: ['websocket'] }).on('connection', (socket) =>
  socket.on('text', (text) => socket.broadcast.emit('text', text)),
);
