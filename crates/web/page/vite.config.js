import { defineConfig } from 'vite';

// Fixed names, so that a new build changes the committed files in place.
export default defineConfig({
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: 'licences.md' },
    rolldownOptions: { output: { entryFileNames: 'app.js', assetFileNames: 'app[extname]' } },
  },
});
