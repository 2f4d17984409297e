#include "engine/games/category_clash/word_lists.hpp"

namespace wonderland {

/// People, the world, stories and words. Model-written.
constexpr std::string_view detail::clash_culture_lists = R"(
@name|A first name: Anna Adam Alice Amir Ben Bella Bob Beth Charlie Chloe Carlos Claire David Daniel
 Daisy Diana Emma Ethan Emily Eli Fred Fiona Frank Fatima George Grace Gary Gita Harry Hannah Henry
 Hana Isabel Ian Ivy Isaac Jack James Julia Juan Kate Kevin Kim Kofi Lucy Liam Leo Laura Mary
 Michael Mia Mohammed Noah Nina Nick Nora Olivia Oliver Oscar Omar Peter Paul Penny Priya Quinn Rose
 Robert Rachel Ravi Sam Sarah Sophie Steve Tom Tina Tim Tara Uma Ursula Victor Violet Vera William
 Wendy Walter Wei Yusuf Zoe
A last name: Adams Anderson Ali Brown Baker Bell Clark Chen Cooper Davis Diaz Edwards Evans Fisher
 Foster Garcia Green Gupta Harris Hall Hill Ito Ingram Jones Johnson Jackson King Kim Khan Lee Lopez
 Lewis Miller Moore Martin Nelson Nguyen Owens O'Brien Patel Parker Perez Roberts Robinson Rossi
 Smith Singh Scott Taylor Thomas Turner Vargas Vaughan Williams Wilson Wang
@scientist|A job in science: astronomer archaeologist biologist botanist chemist climatologist
 doctor ecologist engineer forensic_scientist food_scientist geologist geneticist hydrologist
 herpetologist lab_technician lecturer meteorologist marine_biologist neuroscientist naturalist
 physicist paleontologist researcher radiologist scientist seismologist technician toxicologist vet
 zoologist
@job|A job|A job for a penguin: actor artist architect accountant baker builder barber butcher chef
 carpenter cashier cleaner dentist doctor driver dancer electrician editor farmer firefighter
 florist fisherman gardener guard guide hairdresser historian illustrator interpreter judge
 journalist janitor kitchen_hand keeper lawyer librarian lifeguard mechanic musician manager nurse
 nanny optician officer pilot plumber police_officer painter reporter receptionist singer soldier
 sailor surgeon teacher tailor taxi_driver umpire undertaker vet violinist waiter writer welder
 @scientist
Someone who comes to the door: aunt brother babysitter courier cousin carol_singer delivery_driver
 doctor friend fundraiser guest grandma handyman helper landlord locksmith mail_carrier milkman
 neighbor postman plumber police_officer relative repairman salesperson stranger trick-or-treater
 tutor visitor window_cleaner
@role|A job in a fairy tale: archer alchemist baker blacksmith cobbler cook duke dragon_slayer
 farmer fairy_godmother guard goose_girl huntsman herald jester king knight lady-in-waiting lord
 miller maid prince princess piper queen ranger royal_cook shoemaker shepherd tailor tinker witch
 wizard woodcutter
A costume|A disguise: astronaut beard clown cowboy cape detective false_nose glasses hat mask
 mustache ninja pirate robot superhero sunglasses wig @monster @role @job
A word for a person: adult aunt baby boy child cousin daughter elder father girl guy human
 individual infant kid lady man mother neighbor orphan parent relative sister son teenager uncle
 visitor woman @job
@africa|A place in Africa: Algeria Angola Accra Botswana Benin Cairo Chad Cameroon Cape_Town Egypt
 Ethiopia Eritrea Ghana Gabon Gambia Ivory_Coast Ibadan Kenya Libya Lagos Liberia Morocco Mali
 Madagascar Nigeria Namibia Nairobi Pretoria Port_Said Rwanda Rabat Sudan South_Africa Senegal
 Sahara Tanzania Tunisia Togo Uganda
A place in Asia: Afghanistan Armenia Bangladesh Beijing Bangkok China Cambodia Everest East_Timor
 Goa Gobi India Indonesia Iran Iraq Japan Laos Lebanon Malaysia Mongolia Mumbai Nepal North_Korea
 Pakistan Philippines Riyadh Rajasthan Singapore Seoul Sri_Lanka Thailand Tokyo Taiwan Vietnam
A place in Europe: Austria Athens Amsterdam Belgium Berlin Bulgaria Croatia Copenhagen Denmark
 England Estonia Edinburgh France Germany Greece Geneva Italy Ireland Iceland London Latvia Lisbon
 Madrid Malta Monaco Norway Netherlands Naples Paris Portugal Poland Rome Romania Spain Sweden
 Switzerland Turin Tallinn
A place in the Americas: Argentina Alaska Brazil Bolivia Boston Canada Chile Cuba Colombia Ecuador
 El_Salvador Guatemala Guyana Idaho Illinois Jamaica Lima Los_Angeles Mexico Miami Montreal New_York
 Nicaragua Peru Panama Paraguay Rio_de_Janeiro Rhode_Island Suriname Seattle Santiago Texas Toronto
 Uruguay Venezuela
@country|A country: Australia Argentina Austria Algeria Brazil Belgium Bangladesh Bolivia Canada
 China Chile Cuba Colombia Denmark Djibouti Dominica Egypt England Ecuador Ethiopia Estonia France
 Finland Fiji Germany Greece Ghana Guatemala Hungary Haiti Honduras India Italy Ireland Iceland
 Indonesia Iran Japan Jamaica Jordan Kenya Kuwait Kazakhstan Laos Latvia Libya Lebanon Luxembourg
 Mexico Morocco Malaysia Mali Mongolia Norway Nigeria Nepal New_Zealand Netherlands Oman Peru
 Portugal Poland Pakistan Panama Qatar Russia Romania Rwanda Spain Sweden Switzerland South_Africa
 Scotland Turkey Thailand Tunisia Tanzania Uganda Ukraine United_States Uruguay Vietnam Venezuela
 Vanuatu Wales Yemen Zambia
@capital|A capital city: Athens Amsterdam Ankara Accra Berlin Beijing Brussels Bangkok Cairo
 Canberra Copenhagen Dublin Dhaka Edinburgh Freetown Georgetown Guatemala_City Gaborone Helsinki
 Havana Islamabad Jakarta Kyiv Kingston London Lisbon Lima Madrid Moscow Manila Mexico_City Nairobi
 New_Delhi Nassau Oslo Ottawa Paris Prague Pretoria Rome Riga Reykjavik Seoul Stockholm Santiago
 Tokyo Tehran Tunis Ulaanbaatar Vienna Warsaw Washington Wellington
@city|A town or city: @capital Atlanta Boston Barcelona Chicago Cape_Town Dallas Denver Dubai Exeter
 El_Paso Essen Florence Frankfurt Fresno Glasgow Geneva Houston Hamburg Istanbul Indianapolis
 Johannesburg Kyoto Los_Angeles Liverpool Miami Milan Mumbai New_York Naples Oxford Osaka Perth
 Philadelphia Rio_de_Janeiro Rotterdam Sydney Seattle Toronto Turin Utrecht Venice Vancouver
 Winnipeg
A country or city: @country @city
A river, lake or sea: Amazon Atlantic Adriatic Baltic Black_Sea Baikal Caspian Congo Caribbean
 Danube Dead_Sea Erie Euphrates Elbe Fraser Forth Ganges Geneva Garonne Hudson Huron Indus
 Indian_Ocean Irish_Sea Jordan Kara_Sea Loire Limpopo Loch_Ness Mississippi Mediterranean Mekong
 Nile Niger North_Sea Ohio Ontario Pacific Po Potomac Rhine Red_Sea Rio_Grande Seine Superior Severn
 Thames Tigris Titicaca Ural Volga Victoria Windermere White_Sea Yangtze
An island: Aruba Antigua Bali Borneo Barbados Cuba Crete Cyprus Easter_Island Elba Fiji Greenland
 Guam Great_Britain Hawaii Iceland Ireland Ibiza Jamaica Lanzarote Long_Island Luzon Madagascar
 Malta Majorca Newfoundland New_Guinea Puerto_Rico Phuket Rhodes Reunion Sicily Sardinia Sri_Lanka
 Tasmania Tahiti Tenerife
A state, county or province: Alaska Alabama Alberta Bavaria British_Columbia California Colorado
 Cornwall Essex Eastern_Cape Florida Georgia Gujarat Idaho Iowa Illinois Kent Louisiana Lancashire
 Maine Michigan Manitoba Nevada New_York Norfolk Ohio Ontario Pennsylvania Punjab Quebec
 Rhode_Island Rajasthan Saskatchewan Surrey Texas Tennessee Tuscany
A famous landmark: Acropolis Angkor_Wat Big_Ben Buckingham_Palace Colosseum CN_Tower Eiffel_Tower
 Empire_State_Building Great_Wall Golden_Gate_Bridge Grand_Canyon Iguazu_Falls Independence_Hall
 Louvre Leaning_Tower Machu_Picchu Mount_Rushmore Niagara_Falls Notre_Dame Pyramids Parthenon Petra
 Red_Square Rialto_Bridge Stonehenge Statue_of_Liberty Sphinx Taj_Mahal Tower_Bridge
A hot place: Australia Arizona Brazil beach Cairo Caribbean desert Egypt equator Gobi greenhouse
 India Indonesia Libya Las_Vegas Mexico Morocco Nevada Nigeria oven Panama Phoenix rainforest Riyadh
 Sahara sauna Texas Thailand tropics volcano
A cold place: Antarctica Arctic Alaska Baffin_Island Bering_Sea Canada cellar Everest Estonia
 freezer Greenland glacier Iceland igloo Lapland Labrador Mongolia Moscow North_Pole Norway
 Patagonia Pluto Russia Reykjavik Siberia South_Pole Sweden tundra Tibet
A language: Arabic Afrikaans Armenian Bengali Bulgarian Basque Chinese Czech Catalan Dutch Danish
 English Estonian Esperanto French Finnish Farsi German Greek Gujarati Hindi Hebrew Hungarian
 Italian Irish Icelandic Japanese Javanese Korean Kurdish Latin Latvian Lithuanian Mandarin Malay
 Maori Norwegian Nepali Navajo Odia Oromo Portuguese Polish Punjabi Russian Romanian Spanish Swedish
 Swahili Turkish Thai Tamil Urdu Ukrainian Vietnamese Welsh Wolof Zulu
@inventor|A scientist or inventor: Archimedes Aristotle Bell Bohr Braille Curie Copernicus Darwin
 Einstein Edison Faraday Fleming Franklin Galileo Goodall Gutenberg Hawking Hubble Jenner Kepler
 Lovelace Lavoisier Leonardo Mendel Marconi Morse Newton Nobel Ohm Pasteur Planck Pascal Rutherford
 Roentgen Sagan Salk Tesla Turing Volta Watt
@historic|A person from history: Alexander_the_Great Anne_Frank Beethoven Boudica Cleopatra Caesar
 Churchill Columbus Dickens Elizabeth_I Florence_Nightingale Gandhi Genghis_Khan Henry_VIII Hannibal
 Ivan_the_Terrible Isabella Joan_of_Arc Kennedy Lincoln Mozart Mandela Marco_Polo Napoleon Nefertiti
 Octavian Plato Picasso Rosa_Parks Roosevelt Shakespeare Socrates Tutankhamun Tubman Ulysses_Grant
 Victoria Van_Gogh Washington @inventor
@athlete|A famous athlete: Ali Biles Bolt Beckham Comaneci Curry Djokovic DiMaggio Federer Farah
 Gretzky Graf Hamilton Haaland Jordan Lewis Ledecky LeBron Messi Maradona Mbappe Nadal Owens Pele
 Phelps Ronaldo Ruth Serena_Williams Senna Tendulkar Tiger_Woods Williams Woods
@singer: Adele Aretha_Franklin Beyonce Bob_Marley Celine_Dion Cher Dolly_Parton David_Bowie Elvis
 Elton_John Frank_Sinatra Freddie_Mercury George_Michael Harry_Styles Idina_Menzel John_Lennon
 Katy_Perry Lady_Gaga Madonna Michael_Jackson Nina_Simone Olivia_Rodrigo Prince Rihanna Shakira
 Stevie_Wonder Taylor_Swift Tina_Turner Van_Morrison Whitney_Houston
@song|A song title: Amazing_Grace Bohemian_Rhapsody Baby_Shark Billie_Jean Crazy Clocks
 Dancing_Queen Despacito Firework Frere_Jacques Good_Vibrations Greensleeves Happy Hey_Jude Hello
 Imagine Jingle_Bells Let_It_Go Let_It_Be Mamma_Mia My_Way Over_the_Rainbow Purple_Rain Penny_Lane
 Roar Respect Shake_It_Off Silent_Night Thriller Twist_and_Shout Waterloo Wonderwall Yesterday
A song or singer: @song @singer
A famous person: @singer @athlete @historic
@book|A book title: Alice_in_Wonderland Animal_Farm Black_Beauty Beowulf Charlotte's_Web Coraline
 Dracula Dune Emma Eragon Frankenstein Fahrenheit_451 Goodnight_Moon Great_Expectations Harry_Potter
 Heidi Holes Ivanhoe Inkheart Jane_Eyre Kidnapped Kim Little_Women Lord_of_the_Flies Matilda
 Moby_Dick Northanger_Abbey Noughts_and_Crosses Oliver_Twist Of_Mice_and_Men Peter_Pan
 Pride_and_Prejudice Robinson_Crusoe Rebecca Stuart_Little Swallows_and_Amazons Treasure_Island
 Twilight Ulysses Uncle_Tom's_Cabin Vanity_Fair Watership_Down Wonder
A book or comic: @book Asterix Batman Garfield Peanuts Spider-Man Superman Tintin
A film title|A film or show: Aladdin Avatar Bambi Brave Barbie Cars Coco Cinderella Dumbo
 Despicable_Me Encanto Elf Frozen Finding_Nemo Ghostbusters Grease Home_Alone Hercules Inside_Out
 Ice_Age Jaws Jumanji King_Kong Kung_Fu_Panda Luca Lilo_and_Stitch Moana Mulan Madagascar
 Nanny_McPhee Onward Paddington Pinocchio Ratatouille Rocky Shrek Star_Wars Toy_Story Tangled
 Titanic Up Vertigo WALL-E Wicked
A video game: Among_Us Bejeweled Breakout Candy_Crush Civilization Donkey_Kong Doom Fortnite Frogger
 Galaga Gran_Turismo Halo Hollow_Knight Lemmings Legend_of_Zelda Minecraft Mario_Kart Pac-Man
 Pokemon Pong Roblox Rocket_League Sonic Super_Mario Splatoon Tetris Terraria Wii_Sports
 World_of_Warcraft
@cartoon|A cartoon character: Ariel Asterix Bugs_Bunny Bart_Simpson Bluey Charlie_Brown Cinderella
 Donald_Duck Dora Daffy_Duck Elsa Fred_Flintstone Felix Goofy Garfield Homer_Simpson Hello_Kitty
 Jerry Lisa_Simpson Lilo Mickey_Mouse Moana Nemo Olaf Popeye Pikachu Peppa_Pig Road_Runner Rapunzel
 SpongeBob Scooby-Doo Snoopy Tom Tweety Woody Winnie-the-Pooh
@villain|A villain: Ares Abanazar Bane Bowser Big_Bad_Wolf Captain_Hook Cruella Dracula Darth_Vader
 Evil_Queen Frollo Fagin Gaston Grinch Hades Hans Jafar Joker Loki Lex_Luthor Maleficent Moriarty
 Penguin Poison_Ivy Riddler Rumpelstiltskin Scar Sauron Thanos Trunchbull Ursula Voldemort
 Wicked_Witch White_Witch
@myth|A character from a myth or legend: Apollo Athena Achilles Arthur Beowulf Baldur Cupid Circe
 Demeter Dionysus Eros Echo Freya Finn_MacCool Gilgamesh Guinevere Hercules Hermes Icarus Isis Jason
 Juno King_Midas Loki Lancelot Medusa Merlin Neptune Narcissus Odin Odysseus Poseidon Pandora Ra
 Robin_Hood Sisyphus Sinbad Thor Theseus Venus Vulcan William_Tell Woden Zeus
A story character: Alice Aladdin Bilbo Cinderella Dorothy Frodo Goldilocks Gandalf Hansel
 Harry_Potter Little_Red_Riding_Hood Matilda Mowgli Oliver_Twist Peter_Pan Pinocchio Rapunzel
 Snow_White Sherlock_Holmes Tarzan Tinker_Bell Wendy @cartoon @villain @myth
A superpower: agility animal_speech breathing_underwater bulletproof_skin camouflage cloning
 duplication danger_sense elasticity flying force_field growing gravity_control healing heat_vision
 invisibility laser_eyes levitation mind_reading magnetism precognition phasing regeneration
 rapid_healing strength speed shape-shifting telepathy teleportation time_travel weather_control
 wall_crawling X-ray_vision
A place for an adventure|A name for a kingdom: Atlantis Avalon Asgard Babylon Brobdingnag Camelot
 Corona Dreamland Dorne El_Dorado Fantasia Florin Gondor Genovia Hyrule Hogwarts Lilliput Lyonesse
 Mordor Mercia Narnia Neverland Oz Persia Prydain Rohan Ruritania Shangri-La Sparta Troy Terabithia
 Wonderland Wakanda
@bold|A name for a roller coaster|A name for a spaceship|A team name: Apollo Avalanche Blaze Bolt
 Comet Cyclone Cobra Discovery Dragon Eagle Enterprise Falcon Fury Goliath Galaxy Hurricane Hawk
 Inferno Jaguar Lightning Lion Meteor Maverick Nova Orion Phoenix Pioneer Raptor Rocket Storm Shark
 Tornado Titan Thunder Viper Voyager Whirlwind Wildcat
A name for a restaurant: Bella_Vista Burger_Barn Corner_Cafe Curry_House Fork_and_Spoon Fish_Shack
 Golden_Dragon Green_Garden Happy_Plate Harbor_Grill Little_Italy Lucky_Noodle Mama's_Kitchen
 Munch_Box Pizza_Palace Pasta_Place Red_Lantern Rice_Bowl Silver_Spoon Sushi_Stop Taco_Town
 Tasty_Table
A dance: ballet bolero breakdance cha-cha conga cancan disco dabke flamenco foxtrot fandango gavotte
 galop hip_hop hula jive jig limbo line_dance Lindy_Hop mambo Macarena moonwalk polka paso_doble
 quickstep rumba reel salsa samba swing tango tap twist waltz Watusi
A word from music: alto allegro beat bass chord chorus duet encore flat forte glissando harmony
 interval jazz key lyrics melody minor note octave pitch quaver rhythm rest scale solo tempo tune
 verse waltz @instrument
A word from history: ancient armada battle barbarian castle crusade dynasty democracy empire emperor
 feudal fort gladiator guild heir hieroglyph invasion Inca joust king knight legion medieval monarch
 noble Norman Ottoman pharaoh plague revolution Roman siege serf treaty Tudor Viking war
A color or pattern: amber aqua blue black brown crimson checked dotted denim emerald floral fuchsia
 green gray gold herringbone hazel indigo ivory jade khaki lilac lime maroon magenta navy orange
 olive pink purple plaid red rose silver striped scarlet turquoise tartan teal violet vermilion
 white yellow
@feeling|A feeling|A feeling on a big ride: angry anxious afraid amazed bored brave blissful calm
 cheerful confused delighted dizzy disappointed excited embarrassed envious frightened furious
 frustrated glad grumpy guilty giddy happy hopeful hurt irritated impatient joyful jealous keen
 kindly lonely loved lively miserable mad merry nervous nauseous overjoyed optimistic proud peaceful
 panicky relaxed relieved restless sad scared surprised shy tired thrilled terrified upset uneasy
 vexed victorious worried weary
@good|A word that means good: amazing awesome admirable brilliant beautiful capital commendable
 decent delightful excellent exceptional fantastic fine fabulous great grand heavenly honorable
 incredible ideal lovely laudable marvelous magnificent nice noble outstanding okay perfect pleasant
 remarkable rad super splendid superb terrific tremendous wonderful worthy
@big|A word that means big: ample astronomical bulky broad colossal considerable deep elephantine
 enormous extensive fat far-reaching giant gigantic great huge hefty hulking immense imposing jumbo
 large lofty massive mammoth monstrous notable oversized outsize prodigious ponderous roomy
 substantial sizable towering titanic tremendous vast whopping wide
@friendly|A word for a friend|A word for a puppy: adorable amiable brave bouncy cute caring cuddly
 dear devoted eager energetic friendly funny faithful gentle good happy helpful honest inquisitive
 jolly kind loyal lovable lively merry mischievous nice outgoing playful patient reliable rowdy
 sweet silly trusty thoughtful understanding valued warm wonderful
A word for a hero|A word for a winner: ace admirable brave best bold champion courageous daring
 determined fearless first gallant great heroic hero legend leader mighty master noble proud
 powerful resolute record-breaker strong star triumphant tough valiant victor worthy wise
A word for a monster: awful angry beastly big creepy cruel dreadful dangerous evil fierce
 frightening gruesome ghastly hairy horrible hideous loathsome lumbering mean monstrous nasty
 poisonous prowling revolting roaring scary slimy terrible toothy ugly vile wicked wild
@adjective|An adjective: able ancient big blue bright cold clean dark dry early easy empty fast
 funny green heavy hot icy itchy jolly kind little long loud messy modern new noisy old odd pretty
 purple quick red rich round small soft tall tiny ugly vast warm wet young @feeling @good @big
 @friendly
@verb|A verb: ask add act build bring buy call carry cut draw drink dig eat enter explain find fall
 fix give go grow help hide hit invent imagine joke kick laugh listen look make mix meet need nod
 open obey play push pull read ride sing sleep see talk think throw use visit write wash win @move
@adverb|An adverb: angrily always anxiously badly bravely boldly carefully calmly clearly daily
 deeply dearly easily eagerly early fairly finally freely gently gladly greatly happily honestly
 hardly instantly idly jokingly justly kindly keenly loudly lazily lightly madly merrily mostly
 neatly nicely never often openly oddly politely proudly poorly quickly quietly rarely rudely really
 slowly softly sadly tightly truly tenderly usually urgently vaguely vividly wisely wildly warmly
A verb in the past tense: ate asked added bought broke began came caught cried drank drove did
 entered ended fell flew found gave grew got had hid heard invited imagined jumped kept left lost
 laughed made met moved needed nodded opened owned played put paid ran read rode sang saw slept took
 told threw went wrote won
A word to use in place of said: asked answered added bellowed begged blurted cried called claimed
 declared demanded exclaimed explained fumed faltered groaned gasped growled hissed hollered
 insisted inquired joked laughed lied muttered mumbled moaned noted nagged observed ordered pleaded
 promised replied roared shouted screamed sighed told teased whispered wailed yelled
@sound|A sound|A word for a sound|A noise in the night: achoo applause bang boom buzz bark crash
 creak click cough ding drip echo eek fizz flutter footsteps growl gurgle groan hiss hum howl hoot
 inhale jingle knock laugh lullaby moan murmur meow neigh noise oink ouch pop ping purr ring rustle
 rumble rattle snore splash squeak thud tick tap ululation vroom whistle whisper whoosh zap
A word you shout|A word a coach shouts: attack bravo boo block come_on catch duck defense encore
 faster fire focus go goal help hooray hustle jump look_out left move mine no now ouch pass push run
 ready stop shoot surprise timeout timber wait wow watch_out
A compound word: airport armchair bedroom butterfly backpack cupcake cowboy doorbell daylight
 earring eyeball football fireman goldfish grasshopper homework haircut inside iceberg jellyfish
 keyboard ladybug lighthouse moonlight mailbox notebook newspaper outside oatmeal popcorn pancake
 rainbow raincoat sunflower snowman toothbrush teapot waterfall weekend
A word with a silent letter|A word that is hard to spell: answer autumn aisle bomb business castle
 climb column doubt debt eight exhaust foreign February ghost gnome guard honest hour island isle
 knife knight lamb listen muscle mortgage night numb often ought psychology pneumonia receipt rhythm
 rhyme scissors sword thumb tongue Wednesday wrist write
A word with two meanings: arm address bat bark bank crane club date duck express even fan fly fair
 glasses grave hide hail iron interest jam kind left letter light match mine mole nail novel orange
 organ park palm pupil ring rock right spring seal tie trunk train wave watch well
A word of three syllables: animal apricot banana butterfly computer calendar dinosaur dangerous
 elephant energy family fantastic gorilla galaxy hamburger holiday idea important jellyfish kangaroo
 library lemonade magazine medicine newspaper November octopus orchestra potato piano radio remember
 strawberry Saturday tomato telephone umbrella volcano wonderful waterfall
@doing: acting asking baking building cooking climbing dancing drawing eating evening fishing flying
 going giving hiking helping icing inviting jumping king laughing looking making morning nothing
 napping opening owning playing painting reading running singing swimming talking thinking walking
 writing answer anger better brother computer corner dinner danger elder eager father flower gather
 greater hammer higher inner insider letter later mother matter never number other order paper power
 river rather sister summer teacher tiger water winter
A reason to be late: alarm_failed accident bus_was_late bad_weather car_trouble crowds detour
 dentist errands elevator_stuck flat_tire fog got_lost gridlock hail headache illness ice jam
 keys_lost kids lost_shoe long_line missed_the_bus meeting nap no_parking overslept oil_leak
 puncture phone_call rain roadworks snow storm traffic train_delay unwell untied_laces
 van_broke_down visitors weather wrong_turn
An excuse for losing: bad_luck blister cramp cheating dizziness distraction fatigue flu glare
 groin_strain headache heat injury lack_of_sleep loose_laces mud muscle_strain nerves pressure
 poor_pitch rain referee sun sore_foot tiredness twisted_ankle wind wet_grass
A reason to celebrate|Something you do only once a year: anniversary April_Fools birthday
 Bonfire_Night Christmas carnival Diwali Day_of_the_Dead Easter Eid Father's_Day first_day_of_school
 Groundhog_Day Good_Friday Halloween Hanukkah Juneteenth July_Fourth Kwanzaa King's_Day Labor_Day
 Lunar_New_Year Mother's_Day May_Day New_Year Nowruz Oktoberfest Obon Passover Pancake_Day Ramadan
 Rosh_Hashanah solstice spring_cleaning Thanksgiving Twelfth_Night Valentine's_Day winter_solstice
 World_Book_Day
A thing that grown-ups talk about: age appointments bills budgets cars children diets DIY economy
 elections finances family gardening groceries health houses insurance jobs kids kitchens loans
 laundry money mortgages news neighbors office old_times politics prices rent retirement sleep
 savings taxes traffic weather work
Something that is never on time: airplane appointment bus builder cable_guy coach delivery doctor
 express_train electrician ferry flight guest grandpa homework helper jet June_sunshine kid
 kitchen_fitter letter lunch mail my_brother night_bus newspaper order omnibus parcel plumber rent
 repairman subway school_bus train taxi wages white_rabbit
Something you can't do quietly: argue applaud burp bang_drums cheer cough drill drum eat_chips
 explode fall_downstairs fight gargle gallop hammer hiccup jackhammer jump karaoke knock laugh
 launch_a_rocket mow march nail neigh open_a_chip_bag operate_a_blender pop_a_balloon play_trumpet
 roar ring_a_bell sneeze shout tap_dance trumpet vacuum whistle wail
Something that makes you laugh: antics blooper banter clown comedian cartoon dad_joke dog
 elephant_joke funny_face friend gag giggling hiccups humor impression joke knock-knock_joke
 limerick monkey meme nonsense one-liner pun prank riddle rhyme slapstick sitcom tickling
 tongue_twister ventriloquist video wisecrack wordplay
)";

} // namespace wonderland
