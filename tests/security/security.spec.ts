// One file, so that one worker runs them all and the product starts once.
import './no-demo';
import './headers';
import './uploads';
import './signatures';
import './logs';
import './proxy';
import './site-limits';
import './backend-limits';
