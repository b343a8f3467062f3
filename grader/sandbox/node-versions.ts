// Every difference between the supported versions of Node is in this file.

/** Turns on Node's permission model: no files, child processes, workers or addons unless allowed. */
export const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** From Node 25 on, the permission model denies the network too. */
export const PERMISSIONS_COVER_NETWORK = process.allowedNodeEnvironmentFlags.has('--allow-net');
