import main from "./ar.json";
import people from "./ar.people.json";
import reconcile from "./ar.reconcile.json";
import screens from "./ar.screens.json";

export default { ...main, ...people, ...reconcile, ...screens };
