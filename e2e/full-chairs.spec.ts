// What keeps a salon's chairs full. Each file below declares its own tests.
import './full-chairs/by-date';
import './full-chairs/waiting-list';
import './full-chairs/deposits';
