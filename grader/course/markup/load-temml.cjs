// `require` runs the library only when a text has maths, and, unlike `import()`, needs no waiting.
exports.loadTemml = () => require('temml');
