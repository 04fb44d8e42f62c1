// Runs in the cluster's network, and joins each connection of the inherited socket to the API server.
import { connect, createServer } from 'node:net'

const options = { noDelay: true, allowHalfOpen: true }

createServer(options, client => {
  const server = connect({ ...options, host: '127.0.0.1', port: Number(process.env.API_PORT) })
  client.on('error', () => server.destroy()).pipe(server)
  // A client that lags must still get what has arrived here.
  server.on('error', () => client.end().unpipe().resume()).pipe(client)
}).listen({ fd: 3 })
