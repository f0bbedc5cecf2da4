import main from "./ar.json";
import people from "./ar.people.json";
import screens from "./ar.screens.json";

export default { ...main, ...people, ...screens };
