/** `npm run build`. The server's nightly build runs the same program. */
import '@/server/editor/publishing/builder/rebuild';
