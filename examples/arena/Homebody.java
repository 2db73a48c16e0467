import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** An entry in Java, which speaks the protocol itself. Its fortresses raise archers, who never leave home. */
public class Homebody {
    public static void main(String[] args) throws IOException {
        BufferedReader referee = new BufferedReader(new InputStreamReader(System.in));
        String seat = "";
        for (String line = referee.readLine(); line != null; line = referee.readLine()) {
            String[] words = line.split(" ");
            if (words[0].equals("seat")) {
                seat = words[1];
            } else if (words[0].equals("unit") && words[2].equals(seat) && words[7].equals("fortress")) {
                System.out.println(words[1] + " raise archer");
            } else if (words[0].equals("go")) {
                System.out.println("done");
                System.out.flush();
            }
        }
    }
}
