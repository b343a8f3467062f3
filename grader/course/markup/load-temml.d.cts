export function loadTemml(): typeof import('temml').default;
