import { defineConfig } from 'vite';

// Fixed names, because the server embeds each file by its name.
export default defineConfig({
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: { output: { entryFileNames: 'app.js', assetFileNames: 'app[extname]' } },
  },
});
